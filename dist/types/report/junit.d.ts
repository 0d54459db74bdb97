import type { Comparison } from "../comparison/comparison.ts";
export declare function toJunit(comparison: Comparison): string;
/** `errors` are for the suites that could not be run. */
export declare function junitFor(comparisons: readonly Comparison[], errors?: readonly {
    suite: string;
    message: string;
}[]): string;
