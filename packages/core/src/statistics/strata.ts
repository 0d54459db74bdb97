/** Paired samples in groups. Each group, or stratum, is compared only with itself. */
import { mean, meanOrNull, variance } from "../common/numbers.ts";

export interface Stratum {
  before: readonly number[];
  after: readonly number[];
}

/** How far the mean fell. It is negative for a rise. */
export function fallOf({ before, after }: Stratum): number {
  return mean(before) - mean(after);
}

export function meanFallOf(strata: readonly Stratum[]): number {
  return meanOrNull(strata.map(fallOf)) ?? 0;
}

/** The standard error of the fall, if both sides come from one distribution. */
export function standardErrorOf({ before, after }: Stratum): number {
  return Math.sqrt(variance(before, after) * (1 / before.length + 1 / after.length));
}

/** Turns a rise into a fall, for the tests that look only for falls. */
export function negated<Given extends Stratum>(stratum: Given): Given {
  const negate = (value: number): number => -value;
  return { ...stratum, before: stratum.before.map(negate), after: stratum.after.map(negate) };
}
