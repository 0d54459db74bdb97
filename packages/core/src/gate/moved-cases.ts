/** When a single case counts as having moved. By itself, that never decides a check. */
import { exceeds, meanOrNull } from "../common/numbers.ts";
import { caseResultOf } from "../evidence/case-result.ts";
import { gradedChecksIn, valuesOf } from "../evidence/metrics.ts";
import { type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { isContent, type Verdict } from "../model/verdict.ts";
import { sumTest } from "../statistics/permutation.ts";
import { fallOf, negated, standardErrorOf, type Stratum } from "../statistics/strata.ts";
import { isInBaseline, type Pair } from "./pairs.ts";
import { CASES, SIGNIFICANCE } from "./thresholds.ts";

export interface CaseScore {
  ok: number;
  content: number;
  /** The share of its answers that are on the side of its majority. */
  agreement?: number;
  /** The mean of the graded check that moved. */
  score?: number;
  /** How many of its samples gave no answer to grade, where that is how it moved. */
  lost?: number;
  /** Where it has no answers: what its samples were instead. */
  lostTo?: Verdict;
}

/** In the order in which reports list them. A case that `slipped` fell by less than `caseTolerance`. */
const KINDS = ["collapsed", "lost", "worse", "slipped", "better"] as const;

export interface MovedCase {
  id: string;
  family?: string;
  kind: (typeof KINDS)[number];
  /** Set where it moved by this check's score, not by its verdicts. */
  check?: string;
  /** Its input, in one line. */
  asked?: string;
  before: CaseScore;
  now: CaseScore;
  change: number;
}

/** Whether a case's own samples show that it moved, up or down, by more than noise. */
export function hasClearlyMoved(stratum: Stratum, alpha = SIGNIFICANCE.clear): boolean {
  const fall = fallOf(stratum);
  // The exact test is slow on scores, and a case within two standard errors cannot pass it.
  if (fall === 0 || exceeds(2 * standardErrorOf(stratum), Math.abs(fall))) return false;
  const fallen = fall > 0 ? stratum : negated(stratum);
  // With few samples no result could reach the level, so two sides that do not overlap at all count too.
  const isApart = fallen.after.length > 1 && Math.max(...fallen.after) < Math.min(...fallen.before);
  return isApart || sumTest([fallen]) < alpha;
}

/** From a case's shares of passes: -1 if it has collapsed, 1 if it was mended, and otherwise 0. */
export function collapseDirection(then: number, now: number): number {
  if (now === 0 && !exceeds(CASES.mostlyPassing, then)) return -1;
  return Number(now === 1 && !exceeds(CASES.mostlyPassing, 1 - then));
}

/** 1 for each pass and 0 for each failure. An unusable reply is a failure too, but an outage says nothing. */
export function passesIn(results: readonly SampleResult[]): number[] {
  return valuesOf(results.map(withUnusableAsWrong), "passRate");
}

/** The cases that moved further than `caseTolerance`: collapsed ones first, then by how far they fell. */
export function movedCases(pairs: readonly Pair[], rules: Rules): MovedCase[] {
  return inReportOrder(
    pairs.flatMap((pair) => {
      const move = pair.now.length > 0 && moveOf(pair, rules.caseTolerance);
      if (!move || pair.now.length >= rules.samples) return move || [];
      // Less than a batch must show the move by itself, and is too little to say that a case never passes.
      const passes = { before: passesIn(pair.before), after: passesIn(pair.now) };
      if (passes.after.length === 0 || !hasClearlyMoved(passes, SIGNIFICANCE.hint)) return [];
      return { ...move, kind: move.kind === "better" ? "better" : "worse" };
    }),
  );
}

export function inReportOrder(moved: readonly MovedCase[]): MovedCase[] {
  return moved.toSorted(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || Math.abs(b.change) - Math.abs(a.change),
  );
}

export function scoreOf(results: readonly SampleResult[]): CaseScore {
  const { ok, content, agreement } = caseResultOf(results);
  return { ok, content, agreement, lostTo: content === 0 ? results[0]?.verdict : undefined };
}

/** Whether a check that stops early should fill this case up to a whole batch: it is new, or it may have moved. */
export function deservesCloserLook(pair: Pair, { samples, caseTolerance }: Rules): boolean {
  if (pair.isUnchanged || pair.now.length >= samples) return false;
  if (!isInBaseline(pair)) return true;
  const { score } = caseResultOf(pair.before);
  if (score === null) return false;
  const unlikely = score >= CASES.steady ? "wrong" : score <= 1 - CASES.steady ? "ok" : undefined;
  return (
    pair.now.some((result) => isContent(result) && result.verdict === unlikely) ||
    scoreMoveOf(pair, caseTolerance) !== undefined
  );
}

function moveOf(pair: Pair, tolerance: number): MovedCase | undefined {
  const [before, now] = [scoreOf(pair.before), scoreOf(pair.now)];
  if (before.content === 0) return undefined;
  const { id, family } = pair;
  const was = before.ok / before.content;
  if (now.content === 0) return { id, family, kind: "lost", before, now, change: -was };

  const is = now.ok / now.content;
  if (exceeds(Math.abs(is - was), tolerance)) {
    const kind = is > was ? "better" : collapseDirection(was, is) < 0 ? "collapsed" : "worse";
    return { id, family, kind, before, now, change: is - was };
  }
  const graded = scoreMoveOf(pair, tolerance);
  if (!graded) return undefined;
  const { check, from, to } = graded;
  return {
    id,
    family,
    kind: to > from ? "better" : "worse",
    check,
    before: { ...before, score: from },
    now: { ...now, score: to },
    change: to - from,
  };
}

/** The first graded check whose mean moved further than the tolerance. */
function scoreMoveOf(
  { before, now }: Pair,
  tolerance: number,
): { check: string; from: number; to: number } | undefined {
  for (const check of gradedChecksIn([before])) {
    const from = meanOrNull(valuesOf(before, "score", check));
    const to = meanOrNull(valuesOf(now, "score", check));
    if (from !== null && to !== null && exceeds(Math.abs(to - from), tolerance)) return { check, from, to };
  }
  return undefined;
}
