import * as z from "zod";
import { asText } from "../../common/values.ts";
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
        const pieces = unit === "words" ? /\S+/g : /./gsu;
        const length = Array.isArray(subject)
          ? subject.length
          : (asText(subject).trim().match(pieces)?.length ?? 0);
        return {
          holds: length >= min && length <= max,
          expected: `a length of ${min} to ${max}; it is ${length}`,
        };
      },
  }),
);
