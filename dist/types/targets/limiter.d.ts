/** Finds how many requests a server takes at once: it doubles until a rate limit, then creeps. */
export declare class Limiter {
    #private;
    constructor(most: number);
    get isIdle(): boolean;
    acquire(): Promise<void>;
    release(outcome: "answered" | "rate-limited" | "failed"): void;
}
