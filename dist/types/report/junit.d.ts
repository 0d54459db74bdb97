import type { Comparison } from "../comparison/comparison.ts";
/** JUnit XML with the gates as the tests. An inconclusive gate is an error, and so is a missing baseline. */
export declare function toJunit(comparison: Comparison): string;
export declare function junitFor(comparisons: readonly Comparison[]): string;
