import * as z from "zod";
import { numberIn, plainText } from "../../model/answer.ts";
import { brief, checkType, valueOrExpected, valueSchema } from "../check.ts";
import { observeJson } from "../json-match.ts";

export const equalsCheck = checkType(
  "equals",
  { value: valueSchema, ignoreCase: z.boolean().optional() },
  ({ value, ignoreCase = true }) => ({
    reference: valueOrExpected(value),
    open:
      () =>
      ({ subject, reference }) => {
        if (typeof reference === "object") return observeJson(subject, reference, false);
        const isSameNumber = typeof subject === "number" && subject === numberIn(reference);
        const holds = isSameNumber || plainText(subject, ignoreCase) === plainText(reference, ignoreCase);
        return { holds, expected: `to equal ${brief(reference)}` };
      },
  }),
);
