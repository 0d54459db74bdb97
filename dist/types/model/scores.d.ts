/** The side that most votes are on. Undefined on an even split, below the minimum agreement, or with no votes. */
export declare function majorityOf(yes: number, of: number, minAgreement?: number): boolean | undefined;
export interface ScoreRule {
    threshold: number;
    not?: boolean;
    minAgreement?: number;
}
/** A negated check stores 1 − score, so that a higher score is better for every check. */
export declare function orient(score: number, { not }: {
    not?: boolean;
}): number;
/**
 * Whether stored scores meet a threshold. Several judgements of one reply vote, and the winning side
 * needs a majority of all that were `asked` for: an unreadable judgement agrees with nobody.
 */
export declare function statusOfScores(scores: readonly number[], rule: ScoreRule, asked?: number): "pass" | "fail" | "unjudged";
