import * as z from "zod";
import { asText, isStructured } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { isWithin, numeralIn } from "../../model/numerals.ts";
import { brief, checkType, valueOrExpected, valueSchema } from "../check.ts";

export const numberCheck = checkType(
  "number",
  { value: valueSchema, tolerance: z.number().nonnegative().optional() },
  ({ value, tolerance = 0 }) => ({
    reference: valueOrExpected(value),
    problem: (reference) =>
      isStructured(reference) || numeralIn(reference) === undefined
        ? `compares with ${quote(asText(reference))}. Write one number, such as 1234.5.`
        : undefined,
    open:
      () =>
      ({ subject, reference }) => {
        const found = isStructured(subject) ? undefined : numeralIn(subject);
        if (found === undefined)
          return { status: "malformed", reason: "the answer does not hold exactly one number" };
        const wanted =
          tolerance > 0 ? `to be within ${tolerance} of ${brief(reference)}` : `to be ${brief(reference)}`;
        return {
          holds: isWithin(found, numeralIn(reference)!, tolerance),
          expected: `${wanted}; it is ${brief(found)}`,
        };
      },
  }),
);
