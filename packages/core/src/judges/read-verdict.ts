/** Reads a judge's reply. There is no default and no clamp: what cannot be read gives a reason instead. */
import * as z from "zod";
import { exceeds } from "../common/numbers.ts";
import { isRecord, tryJson, unique } from "../common/values.ts";
import type { Reply } from "../model/reply.ts";
import type { Judge } from "./judge.ts";
import { readChoice } from "./read-choice.ts";

/** A score from 0 to 1, or why there is none. */
type Reading = { score: number; reason?: string } | string;
type Scale = readonly [low: number, high: number];

const verdictSchema = z.object({
  score: z.number(),
  pass: z.boolean().optional(),
  reason: z.string().optional().catch(undefined),
});
/** A line such as `**Score:** 3/5`. Only markup may stand around the number: `<1` is not 1. */
const NUMBER =
  /(?:^[\s*_#"`[(]*|\b((?:score|rating)[\s*_"]*(?:[:=]|[-–] )[\s*_"`[(]*|^score ))(-?\d*\.?\d+)(?:\s*\/\s*([\d.]*\d))?[\s*_"`\]).]*$/i;
const CONFLICT = "the judge gave two conflicting verdicts";

/** `judged` is the text that the judge was shown, and `threshold` the score that its check asks for. */
export function readVerdict(
  reply: Reply,
  judge: Pick<Judge, "choices" | "scale">,
  judged: string,
  threshold: number,
): Reading {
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
  const lastLine = readNumber(normalised(text), scale, judged);
  if (objects.length === 0) return lastLine ?? "the judge's reply holds no verdict";
  if (objects.every((json) => squeezed(judged).includes(squeezed(json)))) {
    return "the judge only quoted a verdict from the output";
  }
  const readings = objects.map((json) => readObject(json, scale, threshold)).concat(lastLine ?? []);
  const [first = ""] = readings;
  const distinct = unique(readings.map((reading) => (typeof reading === "string" ? reading : reading.score)));
  return distinct.length === 1 ? first : CONFLICT;
}

function readObject(json: string, scale: Scale, threshold: number): Reading {
  const { data } = verdictSchema.safeParse(tryJson(json));
  if (!data) return "the judge's reply has no numeric score";
  // JSON.parse would silently keep the last of two scores.
  const written = [...json.matchAll(/[{,]\s*"score"\s*:\s*([-+.\de]+)/gi)].map(([, score]) => Number(score));
  if (unique(written).length > 1) return CONFLICT;
  const reading = scaled(data.score, scale, data.reason);
  if (typeof reading === "string" || data.pass === undefined) return reading;
  // The judge does not know the threshold, so its `pass` may go by that or by the middle of the scale.
  const fits = [threshold, 0.5].some((bar) =>
    data.pass ? !exceeds(bar, reading.score) : exceeds(bar, reading.score) || reading.score === 0.5,
  );
  return fits ? reading : "the judge's pass and score contradict each other";
}

function readNumber(text: string, scale: Scale, judged: string): Reading | undefined {
  const last = text.slice(text.lastIndexOf("\n") + 1).trim();
  const [found = "", label, number, outOf] = NUMBER.exec(last.slice(-200).replace("−", "-")) ?? [];
  const isInOutput = label
    ? judged.includes(label + number)
    : judged.split("\n").some((line) => line.trim() === last);
  const isQuoted = isInOutput && found !== text;
  if (number === undefined || isQuoted) return undefined;
  if (outOf !== undefined && Number(outOf) !== scale[1])
    return `the judge scored out of ${outOf}, not ${scale[1]}`;
  return scaled(
    Number(number),
    scale,
    text.slice(0, -found.length).replace(/[\s*_#-]{0,9}$/, "") || undefined,
  );
}

function scaled(score: number, [low, high]: Scale, reason?: string): Reading {
  if (score < low || score > high) return `the judge's score ${score} is outside ${low} to ${high}`;
  return { score: (score - low) / (high - low), reason };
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
