import * as z from "zod";
import { label, nonEmpty } from "../../common/schema.ts";
import { asText, mapStrings, wholePhrases } from "../../common/values.ts";
import { asJson } from "../../model/answer.ts";
import { brief, CANNOT_FAIL, checkType, valueSchema } from "../check.ts";

/** Thai to Myanmar, Khmer, Japanese and Chinese, and Korean, whose particles join the word. */
const WRITTEN_WITHOUT_SPACES = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]/;

const values = z.union([z.array(label), nonEmpty], "must be a list.").optional();

export const containsCheck = checkType(
  "contains",
  { value: valueSchema, any: values, all: values, ignoreCase: z.boolean().optional() },
  ({ value, any, all, ignoreCase = false, on }) => {
    const needlesOf = (reference: unknown): string[] => {
      const list = any || all ? asJson(reference) : reference;
      return (Array.isArray(list) ? list : [reference]).map(asText);
    };
    return {
      reference: any ?? all ?? value ?? "{{expected}}",
      problem(reference) {
        if ([value, any, all].filter((given) => given !== undefined).length > 1) {
          return "has more than one of value, any and all. Keep one.";
        }
        const needles = needlesOf(reference);
        const isVacuous = needles.length === 0 || needles.some((needle) => needle.trim() === "");
        return isVacuous ? `looks for empty text, so it ${CANNOT_FAIL}. Give it a value.` : undefined;
      },
      open:
        () =>
        ({ subject, reference }) => {
          const needles = needlesOf(reference);
          const has = searchIn(subject, ignoreCase, Array.isArray(subject) && on !== "transcript");
          return {
            holds: any ? needles.some(has) : needles.every(has),
            expected: `to contain ${brief(needles.join(any ? " or " : " and "))}`,
          };
        },
    };
  },
);

/** In a list, only whole words count: doc-1 is not among [doc-10]. */
function searchIn(subject: unknown, ignoreCase: boolean, isList: boolean): (needle: string) => boolean {
  const plain = (text: string): string => (ignoreCase ? text.normalize().toLowerCase() : text.normalize());
  // Each text inside a JSON value is searched as it is too, since JSON escapes quotes and line breaks.
  const texts = [plain(asText(subject))];
  if (typeof subject === "object") mapStrings(subject, (text) => texts.push(plain(text)));
  return (needle) => {
    const words = isList && !WRITTEN_WITHOUT_SPACES.test(needle) ? wholePhrases([plain(needle)]) : undefined;
    return texts.some((text) => words?.test(text) ?? text.includes(plain(needle)));
  };
}
