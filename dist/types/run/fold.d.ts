import type { Mark } from "./records.ts";
export interface Fold {
    ok: number;
    content: number;
    /** The share of content that is ok. Null with no content. */
    score: number | null;
    /** Undefined where the case is undecided. */
    passed: boolean | undefined;
}
export declare function fold(marks: readonly Mark[], minAgreement?: number): Fold;
export declare function plannedIn(marks: readonly Mark[], batch: Mark["batch"]): number;
/** The share of planned samples that were lost, with every case weighing the same, and how many were planned. */
export declare function lostShare(marks: Iterable<readonly Mark[]>, isLost?: (mark: Mark) => boolean): {
    share: number;
    of: number;
};
/** Whether lost samples left a batch undecided, and the case still has redraws to make up for them. */
export declare function needsRedraw(marks: readonly Mark[], batch: Mark["batch"], { samples, minAgreement }: {
    samples: number;
    minAgreement?: number;
}): boolean;
