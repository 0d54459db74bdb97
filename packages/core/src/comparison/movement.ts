/** Single cases: diagnosis, never a verdict. */
import { exceeds, meanOrNull } from "../common/numbers.ts";
import { isGuarded, type Pair } from "../gate/pairs.ts";
import { isContent, type Verdict } from "../model/verdict.ts";
import { caseResultOf } from "../run/case-result.ts";
import { gradedChecksIn, valuesOf } from "../run/metrics.ts";
import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";

export interface CaseScore {
  ok: number;
  content: number;
  /** The mean of the graded check that moved. */
  score?: number;
  /** With no content: what its samples were instead. */
  lostTo?: Verdict;
}

const KINDS = ["collapsed", "lost", "worse", "better"] as const;

export interface MovedCase {
  id: string;
  family?: string;
  kind: (typeof KINDS)[number];
  /** Set where it moved by this check's score, not by its verdicts. */
  check?: string;
  before: CaseScore;
  now: CaseScore;
  change: number;
}

/** A case that passed at least this often, and now never does, has collapsed. */
const MOSTLY = 0.8;
/** A case that went one way at least this often is steady. */
const STEADY = 0.9;

export function scoreOf(results: readonly SampleResult[]): CaseScore {
  const { ok, content } = caseResultOf(results);
  return { ok, content, lostTo: content === 0 ? results[0]?.verdict : undefined };
}

/** The cases that moved further than `caseTolerance`: collapsed ones first, then by how far they fell. */
export function movedCases(
  pairs: readonly Pair[],
  rules: Pick<Rules, "samples" | "caseTolerance">,
): MovedCase[] {
  return pairs
    .flatMap((pair) => (pair.now.length >= rules.samples && movementOf(pair, rules.caseTolerance)) || [])
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || Math.abs(b.change) - Math.abs(a.change));
}

function movementOf(pair: Pair, tolerance: number): MovedCase | undefined {
  const [before, now] = [scoreOf(pair.before), scoreOf(pair.now)];
  if (before.content === 0) return undefined;
  const { id, family } = pair;
  const was = before.ok / before.content;
  if (now.content === 0) return { id, family, kind: "lost", before, now, change: -was };

  const change = now.ok / now.content - was;
  if (exceeds(Math.abs(change), tolerance)) {
    const kind = change > 0 ? "better" : now.ok === 0 && !exceeds(MOSTLY, was) ? "collapsed" : "worse";
    return { id, family, kind, before, now, change };
  }
  const graded = gradedMove(pair, tolerance);
  if (!graded) return undefined;
  const { check, from, to } = graded;
  const kind = to > from ? "better" : "worse";
  return {
    id,
    family,
    kind,
    check,
    before: { ...before, score: from },
    now: { ...now, score: to },
    change: to - from,
  };
}

function gradedMove(
  { before, now }: Pair,
  tolerance: number,
): { check: string; from: number; to: number } | undefined {
  for (const check of gradedChecksIn([before])) {
    const [from, to] = [
      meanOrNull(valuesOf(before, "score", check)),
      meanOrNull(valuesOf(now, "score", check)),
    ];
    if (from !== null && to !== null && exceeds(Math.abs(to - from), tolerance)) return { check, from, to };
  }
  return undefined;
}

/** Whether a check that stopped early should fill this case up: it is new, or it contradicts a steady baseline. */
export function deservesCloserLook(pair: Pair, caseTolerance: number): boolean {
  if (!isGuarded(pair)) return true;
  const { score } = caseResultOf(pair.before);
  if (score === null) return false;
  const unlikely = score >= STEADY ? "wrong" : score <= 1 - STEADY ? "ok" : undefined;
  return (
    pair.now.some((result) => isContent(result) && result.verdict === unlikely) ||
    gradedMove(pair, caseTolerance) !== undefined
  );
}
