/** How long one request waits between its attempts, and when it gives up. */
import type { Attempt } from "./failures.ts";
export declare const DEFAULT_RETRIES = 3;
export declare const LONGEST_WAIT_MS: number;
export declare class Retries {
    #private;
    /** `answers` counts the requests that the endpoint has answered so far, here and in `delayAfter`. */
    constructor(allowed: number, answers: number);
    /** The milliseconds to wait before the next attempt, or undefined where there is to be none. */
    delayAfter({ isRateLimit, isOverload, afterMs }: NonNullable<Attempt["retry"]>, answers: number): number | undefined;
}
