import { distance } from "fastest-levenshtein";
import { threshold } from "../../common/schema.ts";
import { asText } from "../../common/values.ts";
import { plainText } from "../../model/text.ts";
import { checkType, oneValueProblem, valueOrExpected, valueSchema } from "../check.ts";
import { joinedText } from "../searched-texts.ts";

/** Edit distance takes time in proportion to the product of the two lengths. */
const MAX_LENGTH = 100_000;

export const similarityCheck = checkType(
  "similarity",
  { value: valueSchema, threshold },
  ({ value, on }) => ({
    reference: valueOrExpected(value),
    isGraded: true,
    problem: (reference) =>
      asText(reference).trim() === ""
        ? "compares with empty text. Give it a value."
        : oneValueProblem(reference, "Give it one text."),
    open:
      () =>
      ({ subject, reference }) => {
        const [a, b] = [
          plainText(Array.isArray(subject) ? joinedText(subject, on) : subject, true),
          plainText(reference, true),
        ];
        const longest = Math.max(a.length, b.length, 1);
        if (longest <= MAX_LENGTH) return { score: 1 - distance(a, b) / longest };
        return { status: "unjudged", reason: `similarity takes at most ${MAX_LENGTH} characters` };
      },
  }),
);
