import { type Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import { type Verdict } from "../model/verdict.ts";
import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";
export interface CaseScore {
    ok: number;
    content: number;
    /** The share of its content that is on the side of its majority. */
    agreement?: number;
    /** The mean of the graded check that moved. */
    score?: number;
    /** How many of its samples gave no answer to grade, where that is how it moved. */
    lost?: number;
    /** With no content: what its samples were instead. */
    lostTo?: Verdict;
}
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
export declare function scoreOf(results: readonly SampleResult[]): CaseScore;
/** The cases that moved further than `caseTolerance`: collapsed ones first, then by how far they fell. */
export declare function movedCases(pairs: readonly Pair[], rules: Pick<Rules, "samples" | "caseTolerance">): MovedCase[];
/** The cases behind a gate that does not hold, however little each of them fell, the furthest first. */
export declare function slippedCases(pairs: readonly Pair[], gate: GateResult): MovedCase[];
/** Noise makes some cases fall and others rise, so only as many falls are given as make up the net drop. */
export declare function slipsBehindDrop(pairs: readonly Pair[], gate: GateResult): MovedCase[];
export declare function inReportOrder(moved: readonly MovedCase[]): MovedCase[];
/** Whether a check that stopped early should fill this case up: it is new, or it contradicts a steady baseline. */
export declare function deservesCloserLook(pair: Pair, { samples, caseTolerance }: Pick<Rules, "samples" | "caseTolerance">): boolean;
export declare function fallIn(moved: readonly MovedCase[]): number;
export {};
