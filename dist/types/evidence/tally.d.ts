import { type Reply } from "../model/reply.ts";
import { type Verdict } from "../model/verdict.ts";
import { type Sample, type SampleResult } from "./records.ts";
import { type Served } from "./served.ts";
import { SentLog } from "./sent.ts";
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
    readonly judges: Spending;
    readonly served: Served;
    readonly awaitingReview: Set<string>;
    /** How many replies were wrong only by their decoration. */
    decorated: number;
    hasReused: boolean;
    /** Set where the app is observed. */
    sent: SentLog | undefined;
    add(sample: Sample): void;
    /** An app that was never seen to call a model may do so unseen, so its cost is not known. */
    get target(): Spending;
    /** How many samples made no call to a model, for as long as no reply has shown any usage. */
    get silentWithoutUsage(): number;
    /** The commonest reason for each verdict that is not content. */
    get losses(): Loss[];
}
export declare function noSpending(): Spending;
export declare function spend(spending: Spending, reply: Reply): void;
export declare function joinSpending(a: Spending, b: Spending): Spending;
