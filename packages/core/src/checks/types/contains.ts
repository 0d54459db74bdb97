import * as z from "zod";
import { asText } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { normalisedText, UNSPACED_SCRIPT, withPlainPunctuation } from "../../model/text.ts";
import {
  brief,
  CANNOT_FAIL,
  checkType,
  isListInCase,
  itemsOf,
  listProblem,
  listSchema,
  valueSchema,
} from "../check.ts";
import { namesJsonKey, searchedTexts } from "../searched-texts.ts";

/** Its particles join the word before them. */
const KOREAN = /[\uac00-\ud7af]/;

export const containsCheck = checkType(
  "contains",
  { value: valueSchema, any: listSchema, all: listSchema, ignoreCase: z.boolean().optional() },
  ({ value, any, all, ignoreCase = false, on, not = false }) => {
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
        return isListInCase(value, reference)
          ? `needs one value, and has the list ${quote(asText(reference))}. Put a list under \`any\` or \`all\`, to say which you mean.`
          : undefined;
      },
      open:
        () =>
        ({ subject, reference }) => {
          const needles = needlesOf(reference);
          const has = searchIn(subject, on, ignoreCase, not);
          return {
            holds: any ? needles.some(has) : needles.every(has),
            expected: `to contain ${brief(needles.join(any ? " or " : " and "))}`,
          };
        },
    };
  },
);

function searchIn(
  subject: unknown,
  on: string | undefined,
  ignoreCase: boolean,
  isForbidden: boolean,
): (needle: string) => boolean {
  const plain = (text: string): string => withPlainPunctuation(normalisedText(text, ignoreCase));
  const texts = searchedTexts(subject, on).map(({ text, isItem }) => ({ text: plain(text), isItem }));
  return (written) => {
    const needle = plain(written);
    if (namesJsonKey(needle) && plain(asText(subject)).includes(needle)) return true;
    return texts.some(
      ({ text, isItem }) => text.includes(needle) && (!isItem || standsAlone(needle, text, isForbidden)),
    );
  };
}

const WORD = String.raw`[\p{L}\p{N}_]`;

/**
 * Whether an item of a list holds the needle other than as a part of a longer word or id. In doubt the check fails:
 * `example.com` is not the id `www.example.com/faq`, but where it is forbidden, it is found there.
 */
function standsAlone(needle: string, item: string, isForbidden: boolean): boolean {
  const isProse = (text: string): boolean => /\s/.test(text);
  const joiners = isProse(needle) || (isForbidden && isProse(item)) ? "" : isForbidden ? "-" : "-./:#@";
  const hasSpaces = !UNSPACED_SCRIPT.test(needle) && !KOREAN.test(needle);
  // An end of the needle that is itself a separator, as in `.pdf`, may touch anything.
  const isOpen = (end = ""): boolean => /[-./:#@]/.test(end);
  const letter = hasSpaces ? WORD : "[]";
  const before = isOpen(needle[0]) ? "" : `(?<!${letter}|${WORD}[${joiners}])`;
  const after = isOpen(needle.at(-1)) ? "" : `(?!${letter}|[${joiners}]${WORD})`;
  return new RegExp(before + RegExp.escape(needle) + after, "u").test(item);
}
