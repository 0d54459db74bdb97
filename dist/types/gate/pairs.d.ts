import { type Side } from "../run/compared.ts";
import type { Labelled } from "../run/majority-metrics.ts";
import type { SampleResult } from "../run/records.ts";
import type { CaseEntry } from "../run/snapshot.ts";
/** One of today's cases, with its samples on both sides. */
export interface Pair extends Labelled {
    id: string;
    family?: string;
    /** Empty for a case that the baseline does not guard. */
    before: readonly SampleResult[];
    now: readonly SampleResult[];
}
export declare function pairUp(today: readonly CaseEntry[], baseline: Side | undefined, candidate: Side): Pair[];
/** For each case whose input was edited, its results on the old one. Cases without ids of their own are matched in order. */
export declare function resultsBeforeEdit(today: readonly CaseEntry[], baseline: Side): Map<string, readonly SampleResult[]>;
export declare function isGuarded({ before }: Pair): boolean;
/** The suite as if only these cases had moved. The others still count towards its size, but add no noise. */
export declare function withOnlyMoved(pairs: readonly Pair[], ids: ReadonlySet<string>): Pair[];
