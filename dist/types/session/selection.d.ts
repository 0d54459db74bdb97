import type { Suite } from "../suite/suite.ts";
export interface Selection {
    /** Ids, or globs over them. */
    cases?: readonly string[];
    family?: string;
    /** Only these, such as those that failed last time. */
    among?: readonly string[];
    samples?: number;
}
export declare function withSelection(suite: Suite, { cases: patterns, family, among, samples }: Selection): Suite;
