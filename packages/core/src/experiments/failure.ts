/** A failed check, and whether its gates would still fail on other samples. */
import { crosses, measureGate } from "../gate/bound-rule.ts";
import { hasTooManyCollapses } from "../gate/collapse-rule.ts";
import { Contrast, type ContrastOf } from "../gate/contrast.ts";
import { isRealDrop } from "../gate/drop-rule.ts";
import { type Gate, gatesFor } from "../gate/gates.ts";
import { isInBaseline, type Pair, withOnlyMoved } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { gateKey } from "../suite/gate-config.ts";
import type { Results } from "./experiments.ts";
import { clearFalls, idsOf, metricBehind, outcomesOf, valueBy } from "./outcomes.ts";

/** The control and the search may each draw this many times the allowance. */
export const MOST_ALLOWANCES = 4;

export interface Failure {
  pairs: readonly Pair[];
  rules: Rules;
  /** The first one leads. */
  gates: readonly GateResult[];
  /** How many samples the check drew, or the least allowance if that is more. */
  allowance: number;
  /** Whether its samples were drawn some time ago, so that they cannot be compared with today's. */
  isOld: boolean;
}

/** Factors on each gate's level and tolerance, so that a mere hint of a drop counts. */
export type Caution = Pick<Gate, "alpha" | "tolerance">;

export function resultsOf({ pairs }: Failure, side: "before" | "now"): Results {
  return new Map(pairs.map((pair) => [pair.id, pair[side]]));
}

/** The cases that some of these gates compare. */
export function casesOf({ pairs }: Failure, gates: readonly GateResult[]): string[] {
  return idsOf(
    pairs.filter(
      (pair) => isInBaseline(pair) && gates.some(({ family }) => family === null || family === pair.family),
    ),
  );
}

/** The cases that clearly fell by the leading gate's metric, the furthest first: in the check, or else in these results. */
export function fallenIn(failure: Failure, results = resultsOf(failure, "now")): Set<string> {
  const [ids, valueOf] = [
    casesOf(failure, failure.gates.slice(0, 1)),
    valueBy(metricBehind(failure.gates[0]!)),
  ];
  return clearFalls(outcomesOf(ids, resultsOf(failure, "before"), results, valueOf));
}

/** Whether the check would still fail once mended. Fallen cases that were not sampled are taken to do as the others did. */
export function failsWhenMended(failure: Failure, mended: Results): boolean {
  const unsampled = [...fallenIn(failure)].filter((id) => !mended.has(id));
  return fails(withoutCases(failure, new Set(fallenIn(failure, mended).size > 0 ? [] : unsampled)), mended);
}

export function withoutCases(failure: Failure, ids: ReadonlySet<string>): Failure {
  return { ...failure, pairs: failure.pairs.filter(({ id }) => !ids.has(id)) };
}

export function failsOnlyBy(failure: Failure, ids: ReadonlySet<string>): boolean {
  return failsOn(failure, withOnlyMoved(failure.pairs, ids));
}

/** Whether the check fails, with any of these results in place of its own. */
export function fails(failure: Failure, results: Results = new Map(), caution?: Caution): boolean {
  return failsOn(failure, pairsWith(failure, results), caution);
}

/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
export function failsAgainstControl(
  failure: Failure,
  { approved, changed }: Record<"approved" | "changed", Results>,
  caution?: Caution,
): boolean {
  const asSide = (side: "before" | "now"): Pair[] =>
    pairsWith(failure, changed).map((pair) => ({ ...pair, [side]: approved.get(pair.id) ?? pair[side] }));
  return failsOn(failure, asSide("before"), caution) || crossedBounds(failure, asSide("now")).includes(false);
}

/** Whether any of the failure, a drop or a crossed bound, shows in these later results. */
export function stillShows(failure: Failure, results: Results, caution: Caution): boolean {
  return (
    fails(failure, results, caution) || crossedBounds(failure, pairsWith(failure, results)).includes(true)
  );
}

function pairsWith({ pairs }: Failure, results: Results): Pair[] {
  return pairs.map((pair) => ({ ...pair, now: results.get(pair.id) ?? pair.now }));
}

/** For each floor or ceiling that the check crossed, whether these samples cross it too. */
function crossedBounds(failure: Failure, pairs: readonly Pair[]): boolean[] {
  const gates = failure.gates.filter(({ reason }) => reason === "past-bound" || reason === "past-bound-once");
  return failingGatesOn({ ...failure, gates }, pairs).map((gate) => {
    const { value } = measureGate(gate, "both");
    return value !== null && crosses(gate, value);
  });
}

function failsOn(failure: Failure, pairs: readonly Pair[], caution?: Caution): boolean {
  const { rules, gates } = failure;
  return (
    failingGatesOn(failure, pairs)
      .map((gate) => (caution ? cautious(gate, caution) : gate))
      .some((gate) => isRealDrop(new Contrast(gate, "both"), gate)) ||
    (gates.some(({ metric }) => metric === "collapses") && hasTooManyCollapses(pairs, rules))
  );
}

function cautious(gate: Gate, { alpha, tolerance }: Caution): Gate & ContrastOf {
  return { ...gate, alpha: alpha * gate.alpha, tolerance: tolerance * gate.tolerance, isThin: true };
}

function failingGatesOn({ rules, gates }: Failure, pairs: readonly Pair[]): Gate[] {
  return gatesFor(pairs, rules).filter((gate) => gates.some((failed) => gateKey(failed) === gateKey(gate)));
}
