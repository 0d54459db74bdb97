/** Reads a judge that answers with a number. There is no default and no clamp. */
import { exceeds } from "../common/numbers.ts";
import { isRecord, tryJson } from "../common/values.ts";
import { objectsIn } from "../model/json-text.ts";
import { numeralIn } from "../model/numerals.ts";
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

type Scale = readonly [low: number, high: number];

const SCORE =
  /(?<![\w.,<>/-])(?<digits>-?(?:\d+(?:[.,]\d+)?|\.\d+))(?![.,]?\d| ?(?:-|to|or) ?\d)(?:(?<percent> ?%)| ?(?:\/|out of) ?(?<outOf>\d+(?:\.\d+)?))?|(?<=>)(?<tagged>[\d.]+)(?=\s*<\/)/g;
const MARKER =
  /(?:\b(?:score|rating|grade)(?: ?\([^)]{0,20}\))?"?(?: is| of)?\s*[:=>-]?|\b(?:rate|give) (?:it|this|the)(?: \w+)?(?: as)?(?: an?)?|\[\[)[\s"[(]*$/i;

/** `threshold` is the score that the check asks for. */
export function readScore(reply: string, scale: Scale, judged: string, threshold: number): Reading {
  const objects = isRecord(tryJson(reply))
    ? [reply]
    : objectsIn(reply).filter((json) => /"(score|rating|pass)"\s*:/i.test(json));
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  if (objects.length > 0 && objects.every((json) => squeezed(judged).includes(squeezed(json)))) {
    return "the judge only quoted a verdict from the output";
  }
  const prose = objects.reduce((text, json) => text.replace(json, ""), reply);
  const inObjects = objects.map((json): Candidate => ({
    rank: "stated",
    reading: scoreInFields(json, scale, threshold),
  }));
  const inProse = scoresInProse(withoutMarkup(prose), scale, withoutMarkup(judged), reply);
  return decideAmong([...inObjects, ...inProse]) ?? "the judge's reply holds no verdict";
}

function scoresInProse(text: string, scale: Scale, judged: string, reply?: string): Candidate[] {
  return [...text.matchAll(SCORE)].flatMap(({ 0: found, index, groups = {} }): Candidate[] => {
    const end = index + found.length;
    const before = text.slice(Math.max(0, index - NEARBY), index);
    const isLast = /^[ "\]).]*$/.test(text.slice(end, end + NEARBY));
    // A bare number is the verdict on the first or the last line, and not as the "1." of a list.
    const isAlone =
      /(^|\n)[ #"[(]*$/.test(before) && (isLast || (index === 0 && /^ *\n/.test(text.slice(end))));
    const rank = MARKER.test(before)
      ? rankAfter(before)
      : isAlone || (groups.outOf && isLast)
        ? "mentioned"
        : undefined;
    if (!rank || isEcho(text, index, end, judged)) return [];

    const value = Number(numeralIn(groups.digits ?? groups.tagged));
    const outOf = groups.percent ? 100 : Number(groups.outOf ?? scale[1]);
    if (outOf !== scale[1] && !(groups.percent && scale[0] === 0))
      return [{ rank, reading: `the judge scored out of ${outOf}, not ${scale[1]}` }];
    const reason = /\w{3}/.test(text.slice(0, index).replace(MARKER, "") + text.slice(end))
      ? reply
      : undefined;
    return [{ rank, reading: scaled(value, [scale[0], outOf], reason) }];
  });
}

function scoreInFields(text: string, scale: Scale, threshold: number): Reading {
  const json = tryJson(text);
  // From the text, because JSON.parse would silently keep the last of two scores.
  const written = [
    ...withoutNestedValues(text).matchAll(/[{,]\s*"(?:score|rating)"\s*:\s*(?:"([^"]*)"|([-+.\de]+))/gi),
  ];
  if (!isRecord(json) || !Object.keys(json).some((key) => /^(score|rating)$/i.test(key)))
    return "the judge's reply has no numeric score";
  const candidates = written.flatMap(([, quoted, bare]): Candidate[] =>
    quoted === undefined
      ? [{ rank: "mentioned", reading: scaled(Number(bare), scale) }]
      : scoresInProse(quoted, scale, ""),
  );
  const reading = decideAmong(candidates) ?? "the judge's reply has no numeric score";
  if (typeof reading === "string") return reading;
  // The judge does not know the threshold, so its `pass` may go by that or by the middle of the scale.
  const fits = (bar: number): boolean =>
    json.pass ? !exceeds(bar, reading.score) : exceeds(bar, reading.score) || reading.score === 0.5;
  if (typeof json.pass === "boolean" && ![threshold, 0.5].some(fits))
    return "the judge's pass and score contradict each other";
  return { score: reading.score, reason: reasonIn(json) };
}

/** An object's JSON without the lists and objects inside it. Their scores are for single points, not for the reply. */
function withoutNestedValues(json: string): string {
  let depth = 0;
  return json.replace(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^"[\]{}]+/g, (token) => {
    if (token === "{" || token === "[") depth++;
    const isOwn = depth <= 1;
    if (token === "}" || token === "]") depth--;
    return isOwn ? token : "";
  });
}

function scaled(score: number, [low, high]: Scale, reason?: string): Reading {
  if (!(score >= low && score <= high)) return `the judge's score ${score} is outside ${low} to ${high}`;
  return { score: (score - low) / (high - low), reason };
}
