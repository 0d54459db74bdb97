import * as z from "zod";
import type { Reply } from "../targets/target.ts";
import { type Verdict } from "../verdicts/verdict.ts";
import { type Mark, type Sample } from "./records.ts";
/** The revisions that really answered, which can change under one model name. */
export declare const servedSchema: z.ZodObject<{
    target: z.ZodArray<z.ZodString>;
    fingerprints: z.ZodArray<z.ZodString>;
    judges: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
export type Served = z.output<typeof servedSchema>;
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
    readonly marks: Map<string, Mark[]>;
    readonly verdicts: Record<Verdict, number>;
    readonly target: Spending;
    readonly judges: Spending;
    readonly served: Served;
    readonly awaitingReview: Set<string>;
    add(sample: Sample): void;
    /** The commonest reason for each verdict that is not content. */
    get losses(): Loss[];
}
export declare function noSpending(): Spending;
export declare function spend(spending: Spending, reply: Reply): void;
export declare function remember(names: string[], name: string | undefined): void;
export declare function joinServed(all: readonly Served[]): Served;
