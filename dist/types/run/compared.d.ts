import { type Batches } from "./batches.ts";
import { type SampleResult } from "./records.ts";
import type { Evidence } from "./run.ts";
import { type Samples } from "./samples.ts";
import type { CaseEntry } from "./snapshot.ts";
export type Side = Pick<Evidence, "cases" | "results" | "samples">;
/** One side of a comparison or a race, with the replies behind its figures. */
export interface ComparedSide {
    name: string;
    results: ReadonlyMap<string, readonly SampleResult[]>;
    /** Undefined where its replies were not kept. */
    samples?: Samples;
    /** The cases that it answered before their input was edited. */
    edited: ReadonlySet<string>;
}
/** What a page needs beyond a result's figures. */
export interface Compared {
    /** The first is what the others were held against, where there are several. */
    sides: ComparedSide[];
    /** Blanks the secrets in a case's own texts. Stored replies hold none. */
    redact: (text: string) => string;
}
export declare function comparedSide(name: string, today: readonly CaseEntry[], side: Side, batches: Batches): ComparedSide;
export declare function hasNewThresholds(today: readonly CaseEntry[], side: Side | undefined): boolean;
export declare function resultsUnder(side: Side | undefined): (today: CaseEntry) => readonly SampleResult[];
