import { type Batches } from "./batches.ts";
import { type SampleResult } from "./records.ts";
import type { Evidence } from "./evidence.ts";
import type { CaseEntry } from "./snapshot.ts";
export type NamedEvidence = Evidence & {
    name: string;
};
/** What a page needs beyond a result's figures. */
export interface Compared {
    /** The first is what the others were held against, where there are several. */
    sides: NamedEvidence[];
    /** Blanks the secrets in a case's own texts. Stored replies hold none. */
    redact: (text: string) => string;
    /** For the report at the top of the page. */
    redactShown?: (text: string) => string;
}
/** So that a report shows the same samples and verdicts that the gates counted. */
export declare function asCounted(name: string, today: readonly CaseEntry[], side: Evidence, batches: Batches): NamedEvidence;
export declare function hasNewThresholds(today: readonly CaseEntry[], side: Evidence | undefined): boolean;
export declare function resultsUnder(side: Evidence | undefined): (today: CaseEntry) => readonly SampleResult[];
