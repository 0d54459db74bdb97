/** A failed check, and whether its gates would still fail on other samples. */
import { crosses, measureGate } from "../gate/bound-rule.ts";
import { assessCollapses } from "../gate/collapse-rule.ts";
import { Contrast, type ContrastOf } from "../gate/contrast.ts";
import { isRealDrop } from "../gate/drop-rule.ts";
import { type Gate, gatesFor } from "../gate/gates.ts";
import { isGuarded, type Pair, withOnlyMoved } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import type { Rules } from "../run/snapshot.ts";
import { gateKey } from "../suite/gate-config.ts";
import type { Results } from "./experiments.ts";
import { idsOf } from "./outcomes.ts";

export interface Failure {
  pairs: readonly Pair[];
  rules: Rules;
  /** The first one leads. */
  gates: readonly GateResult[];
  /** How many samples the check drew, or the least allowance if that is more. The experiments' limits go by it. */
  allowance: number;
}

/** Factors on each gate's level and tolerance, so that a mere hint of a drop counts. */
export type Caution = Pick<Gate, "alpha" | "tolerance">;

/** The cases that some of these gates compare. */
export function casesOf({ pairs }: Failure, gates: readonly GateResult[]): string[] {
  return idsOf(
    pairs.filter(
      (pair) => isGuarded(pair) && gates.some(({ family }) => family === null || family === pair.family),
    ),
  );
}

export function failsWithout(failure: Failure, ids: ReadonlySet<string>): boolean {
  return stillFails(
    failure,
    failure.pairs.filter(({ id }) => !ids.has(id)),
  );
}

export function failsOnlyBy(failure: Failure, ids: ReadonlySet<string>): boolean {
  return stillFails(failure, withOnlyMoved(failure.pairs, ids));
}

/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
export function failsAgainstControl(
  failure: Failure,
  { approved, changed }: Record<"approved" | "changed", Results>,
  caution?: Caution,
): boolean {
  const asSide = (side: "before" | "now"): Pair[] =>
    failure.pairs.map((checked) => {
      const pair = { ...checked, now: changed.get(checked.id) ?? checked.now };
      return { ...pair, [side]: approved.get(pair.id) ?? pair[side] };
    });
  const bounds = failure.gates.filter(({ cause }) => cause === "past-bound" || cause === "past-bound-once");
  const keepsBound = (gate: Gate): boolean => {
    const { value } = measureGate(gate, "both");
    return value === null || !crosses(gate, value);
  };
  return (
    stillFails(failure, asSide("before"), caution) ||
    failingGatesOn({ ...failure, gates: bounds }, asSide("now")).some(keepsBound)
  );
}

function stillFails(failure: Failure, pairs: readonly Pair[], caution?: Caution): boolean {
  const { rules, gates } = failure;
  const hasCollapses = (): boolean => {
    const passRate = gatesFor(pairs, rules).find(({ isMain }) => isMain);
    return assessCollapses(pairs, { samples: rules.samples, full: false }, passRate).status !== "pass";
  };
  return (
    failingGatesOn(failure, pairs)
      .map((gate) => (caution ? cautious(gate, caution) : gate))
      .some((gate) => isRealDrop(new Contrast(gate, "both"), gate)) ||
    (gates.some(({ metric }) => metric === "collapses") && hasCollapses())
  );
}

function cautious(gate: Gate, { alpha, tolerance }: Caution): Gate & ContrastOf {
  return { ...gate, alpha: alpha * gate.alpha, tolerance: tolerance * gate.tolerance, isThin: true };
}

function failingGatesOn({ rules, gates }: Failure, pairs: readonly Pair[]): Gate[] {
  return gatesFor(pairs, rules).filter((gate) => gates.some((failed) => gateKey(failed) === gateKey(gate)));
}
