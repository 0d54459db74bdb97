import type { Evidence } from "../evidence/evidence.ts";
import type { Labelled } from "../evidence/majority-metrics.ts";
import { type SampleResult } from "../evidence/records.ts";
import type { CaseEntry } from "../evidence/snapshot.ts";
/** One of today's cases, with its samples on both sides. */
export interface Pair extends Labelled {
    id: string;
    family?: string;
    /** Empty for a case that is not in the baseline, or whose input was edited since. */
    before: readonly SampleResult[];
    now: readonly SampleResult[];
    /** Set where the case counts as exactly unchanged. `now` then repeats `before`, and it is never sampled. */
    isUnchanged?: boolean;
}
export declare function pairUp(today: readonly CaseEntry[], baseline: Evidence | undefined, candidate: Evidence): Pair[];
/** For each case whose input was edited, its results on the old one. Cases without ids of their own are matched in order. */
export declare function resultsBeforeEdit(today: readonly CaseEntry[], baseline: Evidence): Map<string, readonly SampleResult[]>;
export declare function isInBaseline({ before }: Pair): boolean;
/** The suite as if only these cases could have changed. The others still count towards its size, but add no noise. */
export declare function withOnlyChanged(pairs: readonly Pair[], ids: ReadonlySet<string>): Pair[];
/**
 * Only the rounds that all of these cases have had. Further samples went to the cases that had looked bad, and would
 * make a mean read high.
 */
export declare function inCommonRounds(pairs: readonly Pair[], rounds: number): readonly Pair[];
/** A case's first call meets cold connections and caches, so it is slower and dearer than most of the baseline's. */
export declare function withoutFirstRound(pairs: readonly Pair[]): Pair[];
export declare function withUnusableCounted(pairs: readonly Pair[]): Pair[];
