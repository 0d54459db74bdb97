import * as z from "zod";
import { messageOf } from "../../common/errors.ts";
import { asText, escapeRegex } from "../../common/values.ts";
import { brief, CANNOT_FAIL, checkType, valueOrExpected, valueSchema } from "../check.ts";

const UNLIKE_TEXTS = ["a", "Zz 9", "7", "{}\n!", "猫", "x".repeat(10_000)];

export const regexCheck = checkType(
  "regex",
  { value: valueSchema, flags: z.string().optional() },
  ({ value, flags }) => {
    const matches = (source: string, text: string): boolean => new RegExp(source, flags).test(text);
    return {
      reference: valueOrExpected(value),
      escape: escapeRegex,
      problem(reference) {
        const source = asText(reference);
        try {
          const isVacuous = UNLIKE_TEXTS.every((text) => matches(source, text));
          return isVacuous && !source.includes("(?!") && !source.includes("[^")
            ? `matches any text, so it ${CANNOT_FAIL}. Narrow its pattern.`
            : undefined;
        } catch (error) {
          return `is not a JavaScript pattern: ${messageOf(error)}.`;
        }
      },
      open:
        () =>
        ({ subject, reference }) => ({
          holds: matches(asText(reference), asText(subject)),
          expected: `to match ${brief(reference)}`,
        }),
    };
  },
);
