import { type Verdict } from "../model/verdict.ts";
import type { SampleResult } from "./records.ts";
export interface CaseResult {
    ok: number;
    content: number;
    /** The share of content that is ok. Null with no content. */
    score: number | null;
    /** The share of content that is on the side of the majority. */
    agreement: number | undefined;
    /** Undefined where the case is undecided. */
    passed: boolean | undefined;
}
export declare function caseResultOf(results: readonly {
    verdict: Verdict;
}[], minAgreement?: number): CaseResult;
/** The share of planned samples that were lost, with every case weighing the same, and how many were planned. */
export declare function lostShare(results: Iterable<readonly SampleResult[]>, isLost?: (result: SampleResult) => boolean): {
    share: number;
    of: number;
};
/** Whether lost samples left a batch undecided, and the case still has redraws to make up for them. */
export declare function needsRedraw(results: readonly SampleResult[], batch: SampleResult["batch"], { samples, minAgreement }: {
    samples: number;
    minAgreement?: number;
}): boolean;
