import type { Mark } from "../run/records.ts";
import type { Evidence } from "../run/run.ts";
import type { CaseEntry } from "../suite/setup.ts";
import { statusOfScores } from "../verdicts/scores.ts";
import { isContent } from "../verdicts/verdict.ts";

/** One of today's cases, with its samples on both sides. */
export interface Pair {
  id: string;
  family?: string;
  expectsPositive?: boolean;
  /** Empty for a case that the baseline does not guard. */
  before: readonly Mark[];
  now: readonly Mark[];
}

export type Side = Pick<Evidence, "cases" | "marks">;

export function pairUp(today: readonly CaseEntry[], baseline: Side | undefined, candidate: Side): Pair[] {
  const [before, now] = [marksUnder(baseline), marksUnder(candidate)];
  return today.map((entry) => ({
    id: entry.id,
    family: entry.family,
    expectsPositive: entry.positive,
    before: before(entry).filter(({ extra }) => extra !== "diagnosis"),
    now: now(entry),
  }));
}

/** A side's samples for a case, if it was given the same input, decided by today's thresholds. */
function marksUnder(side: Side | undefined): (today: CaseEntry) => readonly Mark[] {
  const entries = new Map(side?.cases.map((entry) => [entry.id, entry]));
  return (today) => {
    const then = entries.get(today.id);
    const marks = (then?.input === today.input && side?.marks.get(today.id)) || [];
    const isSame = JSON.stringify(then?.thresholds) === JSON.stringify(today.thresholds);
    return isSame ? marks : marks.map((mark) => underThresholds(mark, then?.thresholds, today.thresholds));
  };
}

function underThresholds(mark: Mark, then: CaseEntry["thresholds"], today: CaseEntry["thresholds"]): Mark {
  if (!isContent(mark)) return mark;
  const statusBy = (rules: CaseEntry["thresholds"], check: string): string => {
    const [scores, rule] = [mark.scores?.[check], rules?.[check]];
    return scores && rule ? statusOfScores(scores, rule) : "pass";
  };
  const graded = Object.keys(mark.scores ?? {});
  if (graded.some((check) => statusBy(today, check) === "unjudged")) return { ...mark, verdict: "unjudged" };
  const failed = [
    ...(mark.failed ?? []).filter((check) => statusBy(then, check) === "pass"),
    ...graded.filter((check) => statusBy(today, check) === "fail"),
  ];
  return { ...mark, failed, verdict: failed.length > 0 ? "wrong" : "ok" };
}

export function isGuarded({ before }: Pair): boolean {
  return before.length > 0;
}
