import type { Comparison } from "../comparison/comparison.ts";
import type { MovedCase } from "../gate/moved-cases.ts";
import { type Report } from "./document.ts";
export interface Surroundings {
    /** Sentences of the caller's own, shown right under the outcome. */
    notes?: readonly string[];
    /** How to approve a new baseline from where the report is read, as the end of a sentence. */
    howToAccept?: string;
}
export declare function comparisonReport(comparison: Comparison, { notes, howToAccept }?: Surroundings): Report;
/** A case that an outage kept silent has not moved, and coverage names it already. */
export declare function shownAsMoved({ moved }: Comparison): MovedCase[];
