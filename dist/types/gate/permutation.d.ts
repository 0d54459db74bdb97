export interface Stratum {
    before: readonly number[];
    after: readonly number[];
}
/** The chance of a total over the candidate's samples that is this low or lower. */
export declare function sumTest(strata: readonly Stratum[]): number;
/**
 * The same, but a lapse of a case that is nearly always at its best counts up to four times. That finds a drop which is
 * spread thinly over all cases with about half the samples. No deal changes a case's weight, so the test stays exact.
 */
export declare function lapseTest(strata: readonly Stratum[]): number;
/**
 * For metrics that go by majority, on values of 0 and 1. A case counts only where its majority differs
 * between the sides, and then by its weight times how far its share moved.
 */
export declare function majorityTest(strata: readonly (Stratum & {
    weight: number;
})[]): number;
/**
 * On values of 0 and 1: the chance of a total this low or lower, where each case gives a whole number within
 * `levels` of zero for its shares on the two sides.
 */
export declare function evidenceTest<Case extends Stratum>(strata: readonly Case[], levels: number, evidenceOf: (stratum: Case, then: number, now: number) => number): number;
