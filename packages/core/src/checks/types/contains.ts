import * as z from "zod";
import { asText, mapStrings, wholePhrases } from "../../common/values.ts";
import { normalisedText, UNSPACED_SCRIPT, withPlainPunctuation } from "../../model/text.ts";
import {
  brief,
  CANNOT_FAIL,
  checkType,
  itemsOf,
  listProblem,
  listSchema,
  oneValueProblem,
  valueSchema,
} from "../check.ts";

/** Its particles join the word before them. */
const KOREAN = /[\uac00-\ud7af]/;

export const containsCheck = checkType(
  "contains",
  { value: valueSchema, any: listSchema, all: listSchema, ignoreCase: z.boolean().optional() },
  ({ value, any, all, ignoreCase = false, on }) => {
    const needlesOf = (reference: unknown): string[] =>
      (any || all ? itemsOf(reference) : [reference]).map(asText);
    return {
      reference: any ?? all ?? value ?? "{{expected}}",
      problem(reference) {
        if ([value, any, all].filter((given) => given !== undefined).length > 1) {
          return "has more than one of value, any and all. Keep one.";
        }
        if (needlesOf(reference).some((needle) => needle.trim() === ""))
          return `looks for empty text, so it ${CANNOT_FAIL}. Give it a value.`;
        if (any || all) return listProblem(reference);
        return Array.isArray(reference)
          ? oneValueProblem(reference, "Put a list under `any` or `all`, to say which you mean.")
          : undefined;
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
  const plain = (text: string): string => withPlainPunctuation(normalisedText(text, ignoreCase));
  // Each text inside a JSON value is searched as it is too, since JSON escapes quotes and line breaks.
  const texts = [plain(asText(subject))];
  if (typeof subject === "object") mapStrings(subject, (text) => texts.push(plain(text)));
  return (needle) => {
    const words =
      isList && !UNSPACED_SCRIPT.test(needle) && !KOREAN.test(needle)
        ? wholePhrases([plain(needle)])
        : undefined;
    return texts.some((text) => words?.test(text) ?? text.includes(plain(needle)));
  };
}
