import * as z from "zod";
import { messageOf } from "../../common/errors.ts";
import { timeLimited, TooSlow } from "../../common/time-limit.ts";
import { asText, escapeRegex, isStructured } from "../../common/values.ts";
import { brief, CANNOT_FAIL, checkType, oneValueProblem, valueOrExpected, valueSchema } from "../check.ts";

const UNLIKE_TEXTS = ["a", "Zz 9", "7", "{}\n!", "猫", "x".repeat(10_000)];

export const regexCheck = checkType(
  "regex",
  { value: valueSchema, flags: z.string().optional() },
  ({ value, flags }) => {
    const inTime = timeLimited("the pattern");
    const matches = (source: string, text: string): boolean =>
      inTime(() => new RegExp(source, flags).test(text));
    const problems = new Map<string, string | undefined>();
    return {
      reference: valueOrExpected(value),
      escape: escapeRegex,
      problem(reference) {
        if (isStructured(reference)) return oneValueProblem(reference, "Join several patterns with |.");
        const source = asText(reference);
        if (!problems.has(source)) problems.set(source, problemOf(source, flags));
        return problems.get(source);
      },
      open:
        () =>
        ({ subject, reference }) => ({
          holds: matches(asText(reference).normalize(), asText(subject).normalize()),
          expected: `to match ${brief(reference)}`,
        }),
    };
  },
);

function problemOf(source: string, flags?: string): string | undefined {
  try {
    const pattern = new RegExp(source, flags);
    const matchesAll = timeLimited("the pattern")(() =>
      UNLIKE_TEXTS.every((text) => text.search(pattern) >= 0),
    );
    return matchesAll && !source.includes("(?!") && !source.includes("[^")
      ? `matches any text, so it ${CANNOT_FAIL}. Narrow its pattern.`
      : undefined;
  } catch (error) {
    return `cannot be used${error instanceof TooSlow ? "" : ", as it is not a JavaScript pattern"}: ${messageOf(error)}.`;
  }
}
