/**
 * Any edit to a prompt changes which borderline cases pass: some fall and others rise. That is called churn. It repeats
 * on fresh samples, and yet is no sign of a worse feature.
 */
import { exceeds, mean, sum } from "../../common/numbers.ts";
import { fallOf } from "../../statistics/strata.ts";
import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { hasClearlyMoved } from "../moved-cases.ts";
import { CASES } from "../thresholds.ts";

export interface Churn {
  reason: "one-case" | "churn";
  /** The gate's other cases, which must show the drop by themselves. */
  rest: Contrast;
}

/** Set where the cases that clearly moved amount to too little to fail the gate. */
export function churnIn(gate: Gate): Churn | undefined {
  // For each case of the whole suite that clearly moved: how much worse it makes the metric.
  const moves = new Map(
    new Contrast({ ...gate, pairs: gate.allPairs }, "all").strata
      .filter((stratum) => hasClearlyMoved(stratum))
      .map((stratum) => [stratum.id, stratum.weight * fallOf(stratum)]),
  );
  const own = gate.pairs.flatMap(({ id }) => moves.get(id) ?? []);
  const falls = own.filter((size) => size > 0);
  if (falls.length === 0) return undefined;

  // Sizes are counted in typical falls, so that slight rises of a score do not make up for steep falls.
  const inCases = (sizes: readonly number[]): number => Math.abs(sum(sizes)) / mean(falls);
  const all = [...moves.values()];
  // Churn goes both ways. Rises with no falls to match them are a gain, and excuse nothing.
  const churned = Math.min(inCases(all.filter((size) => size < 0)), inCases(all.filter((size) => size > 0)));
  const byChance = Math.sqrt(((2 * churned + 1) * gate.pairs.length) / gate.allPairs.length);
  const needed = Math.max(CASES.leastNetLoss, gate.family === undefined ? 0 : CASES.familyMargin * byChance);
  if (!exceeds(needed, sum(own) / mean(falls))) return undefined;
  return {
    reason: falls.length === 1 ? "one-case" : "churn",
    rest: new Contrast(
      { ...gate, isThin: true, pairs: gate.pairs.filter(({ id }) => !moves.has(id)) },
      "both",
    ),
  };
}
