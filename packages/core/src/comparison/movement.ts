/** Single cases: diagnosis, never a verdict. */
import { exceeds, mean, meanOrNull, sum } from "../common/numbers.ts";
import { MOSTLY } from "../gate/collapse-rule.ts";
import { Contrast } from "../gate/contrast.ts";
import { isInBaseline, type Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import { isContent, type Verdict } from "../model/verdict.ts";
import { caseResultOf } from "../evidence/case-result.ts";
import { gradedChecksIn, METRIC_RULES, valuesOf } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";

export interface CaseScore {
  ok: number;
  content: number;
  /** The share of its content that is on the side of its majority. */
  agreement?: number;
  /** The mean of the graded check that moved. */
  score?: number;
  /** How many of its samples gave no answer to grade, where that is how it moved. */
  lost?: number;
  /** With no content: what its samples were instead. */
  lostTo?: Verdict;
}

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

/** A case that went one way at least this often is steady. */
const STEADY = 0.9;
/** The rest of a drop may be noise in the other cases. */
const MOST_OF_DROP = 0.9;

export function scoreOf(results: readonly SampleResult[]): CaseScore {
  const { ok, content, agreement } = caseResultOf(results);
  return { ok, content, agreement, lostTo: content === 0 ? results[0]?.verdict : undefined };
}

/** The cases that moved further than `caseTolerance`: collapsed ones first, then by how far they fell. */
export function movedCases(
  pairs: readonly Pair[],
  rules: Pick<Rules, "samples" | "caseTolerance">,
): MovedCase[] {
  return inReportOrder(
    pairs.flatMap(
      (pair) => (pair.now.length >= rules.samples && movementOf(pair, rules.caseTolerance)) || [],
    ),
  );
}

/** The cases behind a gate that does not hold, however little each of them fell, the furthest first. */
export function slippedCases(pairs: readonly Pair[], gate: GateResult): MovedCase[] {
  return changesUnder(pairs, gate).filter(({ change }) => exceeds(0, change));
}

/** Noise makes some cases fall and others rise, so only as many falls are given as make up the net drop. */
export function slipsBehindDrop(pairs: readonly Pair[], gate: GateResult): MovedCase[] {
  const changes = changesUnder(pairs, gate);
  let left = -MOST_OF_DROP * sum(changes.map(({ change }) => change));
  const last = changes.find(({ change }) => (left += change) <= 0)?.change ?? 0;
  return changes.filter(({ change }) => exceeds(0, change) && !exceeds(change, last));
}

function changesUnder(pairs: readonly Pair[], { metric, family, check }: GateResult): MovedCase[] {
  if (metric === "coverage" || metric === "collapses" || metric === "cost" || metric === "latency") return [];
  const isScored = metric === "score" || metric === "preference";
  const members = pairs.filter((pair) => family === null || pair.family === family);
  const byId = new Map(members.map((pair) => [pair.id, pair]));
  const sideOf = (results: readonly SampleResult[], values: readonly number[]): CaseScore => ({
    ...scoreOf(results),
    score: isScored ? mean(values) : undefined,
    lost: METRIC_RULES[metric].kind === "operations" ? sum(values) : undefined,
  });
  return new Contrast({ metric, check, tolerance: 0, pairs: members }, "both").strata
    .map(({ id, before, after, weight }): MovedCase => {
      const pair = byId.get(id)!;
      return {
        id,
        family: pair.family,
        kind: "slipped",
        check: isScored ? check : undefined,
        before: sideOf(pair.before, before),
        now: sideOf(pair.now, after),
        change: Math.sign(weight) * (mean(after) - mean(before)),
      };
    })
    .sort((a, b) => a.change - b.change);
}

export function inReportOrder(moved: readonly MovedCase[]): MovedCase[] {
  return moved.toSorted(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || Math.abs(b.change) - Math.abs(a.change),
  );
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
export function deservesCloserLook(
  pair: Pair,
  { samples, caseTolerance }: Pick<Rules, "samples" | "caseTolerance">,
): boolean {
  if (pair.now.length >= samples) return false;
  if (!isInBaseline(pair)) return true;
  const { score } = caseResultOf(pair.before);
  if (score === null) return false;
  const unlikely = score >= STEADY ? "wrong" : score <= 1 - STEADY ? "ok" : undefined;
  return (
    pair.now.some((result) => isContent(result) && result.verdict === unlikely) ||
    gradedMove(pair, caseTolerance) !== undefined
  );
}

export function fallIn(moved: readonly MovedCase[]): number {
  return sum(moved.map(({ change }) => Math.max(0, -change)));
}
