/** Reads a judge that answers with one of its `choices`. */
import { asText, isRecord, toJson, wholePhrases } from "../common/values.ts";
import { jsonIn } from "../model/json-text.ts";
import { plainText } from "../model/text.ts";
import {
  type Candidate,
  decideAmong,
  isEcho,
  NEARBY,
  rankAfter,
  type Reading,
  reasonIn,
  withoutMarkup,
} from "./candidates.ts";

const LABEL =
  "verdict|grade|answer|result|decision|label|rating|judge?ment|conclusion|classification|choice|status|assessment|outcome|overall";
const MARKER = new RegExp(
  `(?:\\b(?:${LABEL})"?(?: is)?\\s*[:=>-]|\\b(?:${LABEL}) is|\\[\\[|\\\\boxed\\{)[\\s"'[(\\p{So}]*$`,
  "iu",
);
const SENTENCE_START = /(^|\n|[.!?] )[ #>"'[(\p{So}]*$/u;
const SENTENCE_END = /^["')\]]*( *($|[.!:;\n(\p{So}]|- )| because\b)/u;
/** In its clause, these make a choice something that the judge denies or only imagines. */
const NOT_MEANT =
  /(\b(not|never|no|cannot|hardly|neither|nor|would|could|might|if|unless|whether|to|than)|n't)\b( +[\w"']+){0,3} *["']?$/i;

export function readChoice(reply: string, choices: Record<string, number>, judged: string): Reading {
  const scoreOf = (text: unknown): number | undefined => {
    const said = plainText(withoutMarkup(asText(text)), false);
    return (
      Object.entries(choices).find(([phrase]) => phrase === said)?.[1] ??
      Object.entries(choices).find(([phrase]) => plainText(phrase, true) === plainText(said, true))?.[1]
    );
  };
  const json = jsonIn(reply);
  if (isRecord(json))
    return choiceInFields(
      json,
      scoreOf,
      withoutMarkup(judged).replace(/\s/g, "").includes(toJson(json).replace(/\s/g, "")),
    );

  const [text, output] = [withoutMarkup(reply).replace(/:(?=\w)/g, ": "), withoutMarkup(judged)];
  const candidates = [...text.matchAll(wholePhrases(Object.keys(choices), "gi"))].flatMap(
    ({ 0: found, index }): Candidate[] => {
      const end = index + found.length;
      const [before, after] = [text.slice(Math.max(0, index - NEARBY), index), text.slice(end, end + NEARBY)];
      const reading = { score: scoreOf(found)!, reason: text === found ? undefined : reply };
      // As in "a better reply" and "no errors", or in a list of the choices.
      if (
        (/^(a|i|no)$/i.test(found) && /^ (?!because)[a-z]/.test(after)) ||
        /^ ?[/|] ?\w/.test(after) ||
        /\w ?[/|] ?$/.test(before)
      )
        return [];
      if (isEcho(text, index, end, output))
        return [{ rank: "mentioned", reading: "the judge's choice may be quoted from the output" }];
      if (MARKER.test(before) || found.includes(":")) return [{ rank: rankAfter(before), reading }];
      if (before.endsWith(": ") && /^[.!]?$/.test(after)) return [{ rank: "stated", reading }];
      if (SENTENCE_START.test(before) && (SENTENCE_END.test(after) || (index === 0 && after.startsWith(","))))
        return [{ rank: "stated", reading }];
      // In another letter case, a single word in a sentence is just that word.
      if (!Object.hasOwn(choices, found) && !found.includes(" ")) return [];
      return [
        {
          rank: "mentioned",
          reading: NOT_MEANT.test(before) ? `the judge names ${found} without choosing it` : reading,
        },
      ];
    },
  );
  const lastVerdict = [...text.matchAll(/\b(?=((?:verdict|grade) ?[:-]\s*.{0,200}))/gi)].at(-1)?.[1];
  if (lastVerdict && !wholePhrases(Object.keys(choices), "i").test(lastVerdict))
    return "the judge's verdict is none of its choices";
  return decideAmong(candidates) ?? "the judge's reply holds none of its choices";
}

function choiceInFields(
  json: Record<string, unknown>,
  scoreOf: (text: unknown) => number | undefined,
  isInOutput: boolean,
): Reading {
  if (isInOutput) return "the judge only quoted a verdict from the output";
  const isLabel = (key: string): boolean => new RegExp(`^(final_?)?(${LABEL})$`, "i").test(key);
  const fields = Object.keys(json).some(isLabel)
    ? Object.entries(json).filter(([key]) => isLabel(key))
    : Object.entries(json);
  const candidates = fields.flatMap(([key, value]): Candidate[] => {
    const score = scoreOf(value);
    return score === undefined
      ? []
      : [
          {
            rank: /final|overall/i.test(key) ? "final" : "stated",
            reading: { score, reason: reasonIn(json) },
          },
        ];
  });
  return decideAmong(candidates) ?? "no field of the judge's JSON holds one of its choices";
}
