import type { SampleResult } from "./records.ts";
import type { CaseEntry } from "./snapshot.ts";
export interface Measure {
    value: number | null;
    count?: number;
    of?: number;
}
/** What a case should answer. */
export interface Labelled {
    expectsPositive?: boolean;
    label?: string;
}
export declare function labelsOf({ positive, label }: Pick<CaseEntry, "positive" | "label">): Labelled;
/** One case's values for a metric. */
export interface CaseValues extends Labelled {
    values: readonly number[];
    results: readonly SampleResult[];
}
export interface MajorityRule {
    /** Each value is 1 or 0, and `sideOf` gives a case's majority. */
    measure(cases: readonly CaseValues[], sideOf: (values: readonly number[]) => number | undefined): Measure;
    /** How much the metric rises as one case's share of ones rises by one. */
    weigher(cases: readonly (Labelled & {
        values: readonly number[];
    })[]): (item: Labelled) => number;
}
/** Every case counts as positive, and a hit is an ok majority. */
export declare const ACCURACY: MajorityRule;
export declare const RECALL: MajorityRule;
export declare const PRECISION: MajorityRule;
export declare const F1: MajorityRule;
/** The mean of every label's F1, so that a rare label counts as much as a common one. A value of 1 is the expected label. */
export declare const MACRO_F1: MajorityRule;
