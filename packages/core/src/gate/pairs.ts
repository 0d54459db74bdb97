import { statusOfScores } from "../model/scores.ts";
import { isContent } from "../model/verdict.ts";
import { inBatches } from "../run/batches.ts";
import type { SampleResult } from "../run/records.ts";
import type { Evidence } from "../run/run.ts";
import type { CaseEntry } from "../run/snapshot.ts";

/** One of today's cases, with its samples on both sides. */
export interface Pair {
  id: string;
  family?: string;
  expectsPositive?: boolean;
  /** Empty for a case that the baseline does not guard. */
  before: readonly SampleResult[];
  now: readonly SampleResult[];
}

export type Side = Pick<Evidence, "cases" | "results">;

export function pairUp(today: readonly CaseEntry[], baseline: Side | undefined, candidate: Side): Pair[] {
  const [before, now] = [resultsUnder(baseline), resultsUnder(candidate)];
  return today.map((entry) => ({
    id: entry.id,
    family: entry.family,
    expectsPositive: entry.positive,
    before: inBatches(before(entry), "both"),
    now: now(entry),
  }));
}

/** A side's samples for a case, if it was given the same input, decided by today's thresholds. */
function resultsUnder(side: Side | undefined): (today: CaseEntry) => readonly SampleResult[] {
  const entries = new Map(side?.cases.map((entry) => [entry.id, entry]));
  return (today) => {
    const then = entries.get(today.id);
    const results = (then?.input === today.input && side?.results.get(today.id)) || [];
    const isSame = JSON.stringify(then?.thresholds) === JSON.stringify(today.thresholds);
    return isSame
      ? results
      : results.map((result) => underThresholds(result, then?.thresholds, today.thresholds));
  };
}

function underThresholds(
  result: SampleResult,
  then: CaseEntry["thresholds"],
  today: CaseEntry["thresholds"],
): SampleResult {
  if (!isContent(result)) return result;
  const statusBy = (rules: CaseEntry["thresholds"], check: string): string => {
    const [scores, rule] = [result.scores?.[check], rules?.[check]];
    return scores && rule ? statusOfScores(scores, rule) : "pass";
  };
  const graded = Object.keys(result.scores ?? {});
  if (graded.some((check) => statusBy(today, check) === "unjudged"))
    return { ...result, verdict: "unjudged" };
  const failed = [
    ...(result.failed ?? []).filter((check) => statusBy(then, check) === "pass"),
    ...graded.filter((check) => statusBy(today, check) === "fail"),
  ];
  return { ...result, failed, verdict: failed.length > 0 ? "wrong" : "ok" };
}

export function isGuarded({ before }: Pair): boolean {
  return before.length > 0;
}
