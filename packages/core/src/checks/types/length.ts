import * as z from "zod";
import { countWords, plainText } from "../../model/text.ts";
import { CANNOT_FAIL, checkType } from "../check.ts";

const limit = z.int().nonnegative().optional();

export const lengthCheck = checkType(
  "length",
  { min: limit, max: limit, unit: z.enum(["characters", "words"]).optional() },
  ({ min = 0, max = Infinity, unit = "characters" }) => ({
    problem: () =>
      (min === 0 && max === Infinity) || min > max
        ? `${CANNOT_FAIL}. Give it a min or a max, the min no larger.`
        : undefined,
    open:
      () =>
      ({ subject }) => {
        const text = plainText(subject, false);
        const length = Array.isArray(subject)
          ? subject.length
          : unit === "words"
            ? countWords(text)
            : (text.match(/./gsu)?.length ?? 0);
        return {
          holds: length >= min && length <= max,
          expected: `a length of ${min} to ${max}; it is ${length}`,
        };
      },
  }),
);
