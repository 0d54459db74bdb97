/** The cases behind a gate that does not hold. A drop can be spread so thinly that none of them counts as having moved. */
import { exceeds, mean, sum } from "../common/numbers.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import { Contrast } from "../gate/contrast.ts";
import { type CaseScore, inReportOrder, type MovedCase, scoreOf } from "../gate/moved-cases.ts";
import type { Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import { REPORTING } from "../gate/thresholds.ts";

/** Every case that fell under this gate, however little, the furthest first. */
export function slippedCases(pairs: readonly Pair[], gate: GateResult): MovedCase[] {
  return changesUnder(pairs, gate).filter(({ change }) => exceeds(0, change));
}

/** The cases that a report lists: those that moved, and those that slipped where it takes them to explain a drop. */
export function withSlippedCases(
  moved: MovedCase[],
  pairs: readonly Pair[],
  gates: readonly GateResult[],
): MovedCase[] {
  const gate = gates.find(
    ({ status, reason }) => status === "fail" || reason === "confirmed" || reason === "one-case",
  );
  if (!gate) return moved;
  const listed = new Set(moved.map(({ id }) => id));
  const slipped = slipsBehindDrop(
    pairs.filter(({ id }) => !listed.has(id)),
    gate,
  );
  if (gate.reason === "one-case") return moved.length > 0 ? moved : slipped.slice(0, 1);
  // Beside cases that fell far, slight falls are mostly noise. They are listed only if they add up to as much.
  return totalFall(slipped) >= totalFall(moved) ? inReportOrder([...moved, ...slipped]) : moved;
}

/** Noise makes some cases fall and others rise, so only as many falls are given as make up the net drop. */
function slipsBehindDrop(pairs: readonly Pair[], gate: GateResult): MovedCase[] {
  const changes = changesUnder(pairs, gate);
  let left = -REPORTING.explainedShare * sum(changes.map(({ change }) => change));
  const last = changes.find(({ change }) => (left += change) <= 0)?.change ?? 0;
  return changes.filter(({ change }) => exceeds(0, change) && !exceeds(change, last));
}

function totalFall(moved: readonly MovedCase[]): number {
  return sum(moved.map(({ change }) => Math.max(0, -change)));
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
