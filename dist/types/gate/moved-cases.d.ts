import { type SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { type Verdict } from "../model/verdict.ts";
import { type Stratum } from "../statistics/strata.ts";
import { type Pair } from "./pairs.ts";
export interface CaseScore {
    ok: number;
    content: number;
    /** The share of its answers that are on the side of its majority. */
    agreement?: number;
    /** The mean of the graded check that moved. */
    score?: number;
    /** How many of its samples gave no answer to grade, where that is how it moved. */
    lost?: number;
    /** Where it has no answers: what its samples were instead. */
    lostTo?: Verdict;
}
/** In the order in which reports list them. A case that `slipped` fell by less than `caseTolerance`. */
declare const KINDS: readonly ["collapsed", "lost", "worse", "slipped", "better"];
export interface MovedCase {
    id: string;
    family?: string;
    kind: (typeof KINDS)[number];
    /** Set where it moved by this check's score, not by its verdicts. */
    check?: string;
    /** Its input, in one line. */
    asked?: string;
    before: CaseScore;
    now: CaseScore;
    change: number;
}
/** Whether a case's own samples show that it moved, up or down, by more than noise. */
export declare function hasClearlyMoved(stratum: Stratum, alpha?: number): boolean;
/** From a case's shares of passes: -1 if it has collapsed, 1 if it was mended, and otherwise 0. */
export declare function collapseDirection(then: number, now: number): number;
/** 1 for each pass and 0 for each failure. An unusable reply is a failure too, but an outage says nothing. */
export declare function passesIn(results: readonly SampleResult[]): number[];
/** The cases that moved further than `caseTolerance`: collapsed ones first, then by how far they fell. */
export declare function movedCases(pairs: readonly Pair[], rules: Rules): MovedCase[];
export declare function inReportOrder(moved: readonly MovedCase[]): MovedCase[];
export declare function scoreOf(results: readonly SampleResult[]): CaseScore;
/** Whether a check that stops early should fill this case up to a whole batch: it is new, or it may have moved. */
export declare function deservesCloserLook(pair: Pair, { samples, caseTolerance }: Rules): boolean;
export {};
