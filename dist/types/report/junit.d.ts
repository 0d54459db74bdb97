import type { Comparison } from "../compare/comparison.ts";
/** JUnit XML with the gates as the tests. An inconclusive gate is an error, and so is a missing baseline. */
export declare function toJunit(comparison: Comparison): string;
