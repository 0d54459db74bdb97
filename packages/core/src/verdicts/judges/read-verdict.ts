/** Reads a judge's reply. There is no default and no clamp: what cannot be read gives a reason instead. */
import * as z from "zod";
import { isRecord, tryJson, unique, wholePhrases } from "../../common/values.ts";
import type { Judge } from "../../suite/suite.ts";
import type { Reply } from "../../targets/target.ts";

/** A score from 0 to 1, or why there is none. */
export type Reading = { score: number; reason?: string } | string;
type Scale = readonly [low: number, high: number];

const verdictSchema = z.object({
  score: z.number(),
  pass: z.boolean().optional(),
  reason: z.string().optional().catch(undefined),
});
const NUMBER = /^\W{0,3}?(?:(?:score|rating)\W{1,5}?)?(-?\d+(?:\.\d+)?)(?:\s*\/\s*(\d+))?\W{0,3}$/i;

export function readVerdict(reply: Reply, judge: Pick<Judge, "choices" | "scale">, judged: string): Reading {
  if (reply.finish === "truncated")
    return "the judge was truncated; raise `maxTokens` in its target's params";
  if (reply.finish === "refused") return "the judge refused";
  if (reply.finish !== "complete") return `the judge failed: ${reply.error ?? reply.finishReason}`;
  if (judge.choices) return readChoice(normalised(reply.output), judge.choices, normalised(judged));

  const text = reply.output.trim();
  const scale = judge.scale ?? [0, 1];
  const strict = tryJson(text);
  const objects = isRecord(strict)
    ? [text]
    : objectsIn(text).filter((json) => /"(score|pass)"\s*:/.test(json));
  if (objects.length === 0) return readNumber(normalised(text), scale, judged);
  if (!isRecord(strict) && objects.every((json) => squeezed(judged).includes(squeezed(json)))) {
    return "the judge only quoted a verdict from the output";
  }
  const readings = objects.map((json) => readObject(json, scale));
  const [first = ""] = readings;
  const distinct = unique(readings.map((reading) => (typeof reading === "string" ? reading : reading.score)));
  return distinct.length === 1 ? first : "the judge gave two conflicting verdicts";
}

function readObject(json: string, scale: Scale): Reading {
  const { data } = verdictSchema.safeParse(tryJson(json));
  if (!data) return "the judge's reply has no numeric score";
  // JSON.parse would silently keep the last of two scores.
  const written = [...json.matchAll(/[{,]\s*"score"\s*:\s*([-+.\de]+)/gi)].map(([, score]) => Number(score));
  if (unique(written).length > 1) return "the judge gave two conflicting verdicts";
  if (data.pass === true ? data.score === scale[0] : data.pass === false && data.score === scale[1]) {
    return "the judge's pass and score contradict each other";
  }
  return scaled(data.score, scale, data.reason);
}

function readNumber(text: string, scale: Scale, judged: string): Reading {
  const lines = text.split("\n");
  const last = lines.at(-1)?.trim() ?? "";
  const [, number, outOf] = NUMBER.exec(last) ?? [];
  const isQuoted = lines.length > 1 && judged.split("\n").some((line) => line.trim() === last);
  if (number === undefined || isQuoted) return "the judge's reply holds no verdict";
  if (outOf !== undefined && Number(outOf) !== scale[1])
    return `the judge scored out of ${outOf}, not ${scale[1]}`;
  return scaled(Number(number), scale, lines.slice(0, -1).join("\n").trim() || undefined);
}

function scaled(score: number, [low, high]: Scale, reason?: string): Reading {
  if (score < low || score > high) return `the judge's score ${score} is outside ${low} to ${high}`;
  return { score: (score - low) / (high - low), reason };
}

/** The last whole phrase wins, unless the judge was only quoting it from the output. */
function readChoice(text: string, choices: Record<string, number>, judged: string): Reading {
  const phrases = Object.keys(choices);
  const last = [...text.matchAll(wholePhrases(phrases, "gi"))].findLast(({ 0: found, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + found.length)];
    // In another letter case a single word counts only where it stands alone: "does not pass" is no PASS.
    const standsAlone = /(^|[:\n])[ *"]*$/.test(before.slice(-40)) && /^[ *"]*($|[.\n])/.test(after);
    const isMeant = phrases.includes(found) || found.includes(" ") || standsAlone;
    return isMeant && !isEcho(before, found, after, judged);
  });
  if (!last) return "the judge's reply holds none of its choices";
  if (/\bnot\W{1,3}(a )?$/i.test(text.slice(Math.max(0, last.index - 10), last.index))) {
    return `the judge negated its choice ${last[0]}`;
  }
  const marker = /^[^:]+:/.exec(last[0])?.[0];
  if (marker && wholePhrases([marker], "i").test(text.slice(last.index + last[0].length))) {
    return `the judge's last ${marker} is followed by none of its choices`;
  }
  const phrase =
    phrases.find((one) => one === last[0]) ??
    phrases.find((one) => one.toLowerCase() === last[0].toLowerCase());
  return { score: choices[phrase ?? ""] ?? 0, reason: text === last[0] ? undefined : text };
}

function isEcho(before: string, found: string, after: string, judged: string): boolean {
  if (!judged.includes(found) || before + after === "") return false;
  const wordBefore = /\S+\s*$/.exec(before.slice(-40))?.[0];
  const wordAfter = /^\W*\w+/.exec(after.slice(0, 40))?.[0];
  const isInQuotes =
    (before.match(/["“”`]/g)?.length ?? 0) % 2 === 1 || (before.endsWith("'") && after.startsWith("'"));
  return (
    isInQuotes ||
    (wordBefore !== undefined && judged.includes(wordBefore + found)) ||
    (wordAfter !== undefined && judged.includes(found + wordAfter))
  );
}

/** Without invisible characters or look-alike forms. */
function normalised(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}

/** The outermost JSON objects inside prose or a code fence. Braces inside their strings do not count. */
function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let depth = 0;
  let start = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else isInString = character !== '"';
    } else if (character === '"') {
      isInString = depth > 0;
    } else if (character === "{") {
      if (depth++ === 0) start = at;
    } else if (character === "}" && depth > 0 && --depth === 0) {
      objects.push(text.slice(start, at + 1));
    }
  }
  // One that never closes may hold a verdict too, and so must count against the others.
  return depth > 0 ? [...objects, text.slice(start)] : objects;
}
