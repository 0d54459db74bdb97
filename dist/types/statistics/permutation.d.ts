import type { Stratum } from "./strata.ts";
/** The chance of a total over the values after that is this low or lower. */
export declare function sumTest(strata: readonly Stratum[]): number;
/**
 * The same, but a low value in a stratum that is nearly always at its highest counts up to four times. That finds a fall
 * which is spread thinly with about half the samples. No permutation changes a weight, so the test stays exact.
 */
export declare function lapseTest(strata: readonly Stratum[]): number;
/**
 * On values of 0 and 1. A stratum counts only where its majority differs
 * between the sides, and then by its weight times how far its share moved.
 */
export declare function majorityTest(strata: readonly (Stratum & {
    weight: number;
})[]): number;
/**
 * On values of 0 and 1: the chance of a total this low or lower, where each stratum gives a whole number within
 * `levels` of zero for its shares on the two sides.
 */
export declare function evidenceTest<Given extends Stratum>(strata: readonly Given[], levels: number, evidenceOf: (stratum: Given, then: number, now: number) => number): number;
