import { probit } from "simple-statistics";
import { mean, sum, variance } from "../common/numbers.ts";

/**
 * Whether values vary more between three batches than independent draws would. `strata[i][j]` holds the values of
 * stratum i in batch j. Either whole batches differ, or single strata swing too far from batch to batch.
 */
export function isOverdispersed(strata: readonly (readonly number[])[][], alpha: number): boolean {
  const totals = (strata[0] ?? []).map(() => ({ excess: 0, variance: 0 }));
  let [withinStrata, expected] = [0, 0];
  for (const batches of strata) {
    const all = batches.flat();
    const [centre, spread] = [mean(all), variance(all)];
    if (spread === 0 || batches.some((values) => values.length === 0)) continue;
    expected += batches.length - 1;
    batches.forEach((values, index) => {
      const excess = sum(values) - centre * values.length;
      totals[index]!.excess += excess;
      totals[index]!.variance += spread * values.length * (1 - values.length / all.length);
      withinStrata += excess ** 2 / (spread * values.length);
    });
  }
  if (expected === 0) return false;
  // Three batches give a chi-square with two degrees of freedom, whose tail is exp(-x / 2).
  const acrossBatches = (1 - 1 / totals.length) * sum(totals.map((one) => one.excess ** 2 / one.variance));
  return (
    Math.exp(-acrossBatches / 2) < alpha ||
    (withinStrata - expected) / Math.sqrt(2 * expected) > probit(1 - alpha)
  );
}
