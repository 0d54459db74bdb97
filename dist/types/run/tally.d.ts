import { type Reply } from "../model/reply.ts";
import { type Verdict } from "../model/verdict.ts";
import { type Sample, type SampleResult } from "./records.ts";
import { type Served } from "./served.ts";
export interface Spending {
    /** Requests, retries included. */
    calls: number;
    inputTokens: number;
    outputTokens: number;
    cachedInputTokens: number;
    /** Null when unknown. */
    costUsd: number | null;
}
export interface Loss {
    verdict: Verdict;
    reason: string;
    count: number;
    /** The first case that it happened to. */
    case: string;
}
/** All that is kept in memory of a run. The texts are not: they can be far larger. */
export declare class Tally {
    #private;
    readonly results: Map<string, SampleResult[]>;
    readonly verdicts: Record<Verdict, number>;
    readonly target: Spending;
    readonly judges: Spending;
    readonly served: Served;
    readonly awaitingReview: Set<string>;
    /** How many replies were wrong only by their decoration. */
    decorated: number;
    add(sample: Sample): void;
    /** The commonest reason for each verdict that is not content. */
    get losses(): Loss[];
}
export declare function noSpending(): Spending;
export declare function spend(spending: Spending, reply: Reply): void;
export declare function joinSpending(a: Spending, b: Spending): Spending;
