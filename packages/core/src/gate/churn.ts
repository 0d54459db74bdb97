/**
 * Any edit to a prompt reshuffles which borderline cases pass: some fall and others rise. That churn is real, it
 * repeats on fresh samples, and it is no sign of a worse feature.
 */
import { exceeds, mean, sum } from "../common/numbers.ts";
import { Contrast, type ContrastOf, higherIsBetter } from "./contrast.ts";
import { type Gate, MAIN_ALPHA } from "./gates.ts";
import { sumTest } from "./permutation.ts";

/** No gate has a higher level, so a case that could fail a gate by itself always counts as having moved. */
const CASE_ALPHA = MAIN_ALPHA;
/** Two cases, with room for one of them to have fallen less far than the other. */
const LEAST_NET = 1.5;
/** A family must lose this many times what reshuffling would move its net by. */
const FAMILY_MARGIN = 4.2;

export interface Churn {
  reason: "one-case" | "churn";
  /** The gate's other cases, which must show the drop by themselves. */
  rest: Contrast;
}

/** Set where the cases that clearly moved amount to too little to fail the gate. */
export function churnIn(gate: Gate & ContrastOf): Churn | undefined {
  const moves = clearMovesIn(new Contrast({ ...gate, pairs: gate.allPairs }, "all"));
  const own = gate.pairs.flatMap(({ id }) => moves.get(id) ?? []);
  const falls = own.filter((size) => size > 0);
  if (falls.length === 0) return undefined;

  // Sizes are counted in typical falls, so that slight rises of a score do not make up for steep falls.
  const inCases = (sizes: readonly number[]): number => Math.abs(sum(sizes)) / mean(falls);
  const all = [...moves.values()];
  // Reshuffling goes both ways, so rises that no falls match are a gain, and excuse nothing.
  const reshuffled = Math.min(
    inCases(all.filter((size) => size < 0)),
    inCases(all.filter((size) => size > 0)),
  );
  const byChance = Math.sqrt(((2 * reshuffled + 1) * gate.pairs.length) / gate.allPairs.length);
  const needed = Math.max(LEAST_NET, gate.family === undefined ? 0 : FAMILY_MARGIN * byChance);
  if (!exceeds(needed, sum(own) / mean(falls))) return undefined;
  return {
    reason: falls.length === 1 ? "one-case" : "churn",
    rest: new Contrast(
      { ...gate, isThin: true, pairs: gate.pairs.filter(({ id }) => !moves.has(id)) },
      "both",
    ),
  };
}

/** By case, for those whose own samples show that they moved: how much worse that makes the metric. */
function clearMovesIn({ strata }: Contrast): Map<string, number> {
  const moves = new Map<string, number>();
  for (const { id, before, after, weight, variance: own } of strata) {
    const fall = mean(before) - mean(after);
    // The exact test is slow on scores, and a case within two standard errors cannot pass it.
    if (fall ** 2 <= 4 * own * (1 / before.length + 1 / after.length)) continue;
    if (sumTest([higherIsBetter({ before, after, weight: fall })]) < CASE_ALPHA) moves.set(id, weight * fall);
  }
  return moves;
}
