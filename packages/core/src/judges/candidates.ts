/** A judge's reply may name several verdicts. What it marks as its own decides, and where that conflicts there is none. */
import { unique } from "../common/values.ts";
import { withPlainPunctuation } from "../model/text.ts";

/** A score from 0 to 1, or why there is none. */
export type Reading = { score: number; reason?: string } | string;

export interface Candidate {
  reading: Reading;
  /** Marked as the final one; marked, or standing alone; or only mentioned in a sentence. */
  rank: "final" | "stated" | "mentioned";
}

export const CONFLICT = "the judge gave two conflicting verdicts";
/** How far around a verdict its context is read. */
export const NEARBY = 60;

export function decideAmong(candidates: readonly Candidate[]): Reading | undefined {
  const strongest = ["final", "stated", "mentioned"]
    .map((rank) => candidates.filter((one) => one.rank === rank))
    .find((all) => all.length > 0);
  const readings = strongest?.map(({ reading }) => reading) ?? [];
  return unique(readings.map((reading) => (typeof reading === "string" ? reading : reading.score))).length > 1
    ? CONFLICT
    : readings[0];
}

export function rankAfter(marker: string): Candidate["rank"] {
  return /\b(final|overall|total)\b[^.\n]{0,24}$/i.test(marker) ? "final" : "stated";
}

/** Without emphasis, invisible characters or look-alike forms. */
export function withoutMarkup(text: string): string {
  return withPlainPunctuation(text.normalize("NFKC"))
    .replace(/\p{Cf}|[*`]|__/gu, "")
    .trim();
}

/** Whether the judged output has these words in the same place, so that the judge may only be repeating them. */
export function isEcho(reply: string, start: number, end: number, judged: string): boolean {
  const before = reply.slice(Math.max(0, start - NEARBY), start);
  const [found, rest] = [reply.slice(start, end), reply.slice(end).split("\n", 1)[0]!];
  const wordBefore = /[^\s"']\S* *$/.exec(before)?.[0];
  if (wordBefore && !before.endsWith('"')) return judged.includes(wordBefore + found);
  if (/["']$/.test(before)) return judged.includes(found);
  return found !== reply && judged.split("\n").some((line) => line.trim() === (found + rest).trim());
}

export function reasonIn(json: Record<string, unknown>): string | undefined {
  return [json.reason, json.reasoning, json.explanation, json.rationale].find(
    (text) => typeof text === "string",
  );
}
