export declare class OverBudget extends Error {
}
/** Keeps spending under `--max-cost`, by holding back work that the dearest sample so far would not fit. */
export declare class Budget {
    #private;
    /** How many samples have been drawn under it. */
    drawn: number;
    constructor(limit?: number);
    /** Runs `work`, which gives its cost, once there is room for it. */
    spend(work: () => Promise<number | undefined>): Promise<unknown>;
}
