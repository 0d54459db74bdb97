import * as z from "zod";
import { messageOf } from "../../common/errors.ts";
import { endsSoon, timeLimited, TooSlow } from "../../common/time-limit.ts";
import { asText, escapeRegex, isStructured } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { brief, CANNOT_FAIL, checkType, isListInCase, valueOrExpected, valueSchema } from "../check.ts";
import { isTranscript, namesJsonKey, searchedTexts } from "../searched-texts.ts";

const UNLIKE_TEXTS = ["a", "Zz 9", "7", "{}\n!", "猫", "x".repeat(10_000)];

export const regexCheck = checkType(
  "regex",
  { value: valueSchema, flags: z.string().optional() },
  ({ value, flags, on }) => {
    const inTime = timeLimited("the pattern");
    const matches = (source: string, subject: unknown): boolean => {
      const texts = textsToMatch(source, subject, on).map((text) => text.normalize());
      const search = (): boolean => texts.some((text) => new RegExp(source, flags).test(text));
      return endsSoon(source, texts) ? search() : inTime(search);
    };
    const problems = new Map<string, string | undefined>();
    return {
      reference: valueOrExpected(value),
      escape: escapeRegex,
      problem(reference) {
        if (isStructured(reference) || isListInCase(value, reference))
          return `needs one value, and has the list ${quote(asText(reference))}. Join several patterns with |.`;
        const source = asText(reference);
        if (!problems.has(source)) problems.set(source, problemOf(source, flags));
        return problems.get(source);
      },
      open:
        () =>
        ({ subject, reference }) => ({
          holds: matches(asText(reference).normalize(), subject),
          expected: `to match ${brief(reference)}`,
        }),
    };
  },
);

function textsToMatch(source: string, subject: unknown, on?: string): string[] {
  if (!isStructured(subject)) return [asText(subject)];
  const texts = searchedTexts(subject, on).map(({ text }) => text);
  if (namesJsonKey(source)) return [asText(subject), ...(mayStateAbsence(source) ? [] : texts)];
  if (Array.isArray(subject) && !isTranscript(on)) return texts;
  // A transcript or an object is also one text. That something is absent must hold for all of it, not for one part.
  return [texts.join("\n"), ...(mayStateAbsence(source) ? [] : texts)];
}

function mayStateAbsence(source: string): boolean {
  return source.includes("(?!") || source.includes("[^");
}

function problemOf(source: string, flags?: string): string | undefined {
  try {
    const pattern = new RegExp(source, flags);
    const matchesAll = timeLimited("the pattern")(() =>
      UNLIKE_TEXTS.every((text) => text.search(pattern) >= 0),
    );
    return matchesAll && !mayStateAbsence(source)
      ? `matches any text, so it ${CANNOT_FAIL}. Narrow its pattern.`
      : undefined;
  } catch (error) {
    return `cannot be used${error instanceof TooSlow ? "" : ", as it is not a JavaScript pattern"}: ${messageOf(error)}.`;
  }
}
