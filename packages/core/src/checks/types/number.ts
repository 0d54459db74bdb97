import * as z from "zod";
import { exceeds } from "../../common/numbers.ts";
import { asText } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { numberIn } from "../../model/answer.ts";
import { brief, checkType, valueOrExpected, valueSchema } from "../check.ts";

export const numberCheck = checkType(
  "number",
  { value: valueSchema, tolerance: z.number().nonnegative().optional() },
  ({ value, tolerance = 0 }) => ({
    reference: valueOrExpected(value),
    problem: (reference) =>
      numberIn(reference) === undefined
        ? `compares with ${quote(asText(reference))}. Write a number such as 1234.5.`
        : undefined,
    open:
      () =>
      ({ subject, reference }) => {
        const found = numberIn(subject);
        if (found === undefined) return { status: "malformed", reason: "the answer is not a number" };
        const gap = Math.abs(found - (numberIn(reference) ?? NaN));
        return {
          holds: !exceeds(gap, tolerance),
          expected: `to be within ${tolerance} of ${brief(reference)}`,
        };
      },
  }),
);
