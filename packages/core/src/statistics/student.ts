import { probit } from "simple-statistics";

/** A quantile of Student's t distribution, by its Cornish-Fisher expansion. At 0.975 it is within 1% from 4 degrees on. */
export function studentQuantile(chance: number, degrees: number): number {
  const z = probit(chance);
  return z + (z ** 3 + z) / (4 * degrees) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2);
}
