import type { Mark } from "../run/records.ts";
import type { Rules } from "../suite/setup.ts";
import { type Verdict } from "../verdicts/verdict.ts";
import { type Pair } from "./pairs.ts";
export interface CaseScore {
    ok: number;
    content: number;
    /** The mean of the graded check that moved. */
    score?: number;
    /** With no content: what its samples were instead. */
    lostTo?: Verdict;
}
declare const KINDS: readonly ["collapsed", "lost", "worse", "better"];
export interface MovedCase {
    id: string;
    family?: string;
    kind: (typeof KINDS)[number];
    /** Set where it moved by this check's score, not by its verdicts. */
    check?: string;
    before: CaseScore;
    now: CaseScore;
    change: number;
}
export declare function scoreOf(marks: readonly Mark[]): CaseScore;
/** The cases that moved further than `caseTolerance`: collapsed ones first, then by how far they fell. */
export declare function movedCases(pairs: readonly Pair[], rules: Pick<Rules, "samples" | "caseTolerance">): MovedCase[];
/** Whether a check that stopped early should fill this case up: it is new, or it contradicts a steady baseline. */
export declare function deservesCloserLook(pair: Pair, caseTolerance: number): boolean;
export {};
