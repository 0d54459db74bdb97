/** A suite as it stood at one moment: what runs and baselines keep, so that any two can be compared. */
import * as z from "zod";
import type { Judge, Suite } from "./suite.ts";
/** Line by line, so that `git diff` shows an edit to one line as one line. */
declare const frozenText: z.ZodObject<{
    file: z.ZodOptional<z.ZodString>;
    hash: z.ZodString;
    lines: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type FrozenText = z.output<typeof frozenText>;
export declare const setupSchema: z.ZodObject<{
    configHash: z.ZodString;
    manifestHash: z.ZodString;
    prompts: z.ZodRecord<z.ZodString, z.ZodObject<{
        file: z.ZodOptional<z.ZodString>;
        hash: z.ZodString;
        lines: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    target: z.ZodRecord<z.ZodString, z.ZodUnknown>;
    price: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    reading: z.ZodRecord<z.ZodString, z.ZodUnknown>;
    checks: z.ZodRecord<z.ZodString, z.ZodObject<{
        type: z.ZodString;
        hash: z.ZodString;
    }, z.core.$strip>>;
    judges: z.ZodRecord<z.ZodString, z.ZodObject<{
        settings: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        prompt: z.ZodObject<{
            file: z.ZodOptional<z.ZodString>;
            hash: z.ZodString;
            lines: z.ZodArray<z.ZodString>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
    rubrics: z.ZodRecord<z.ZodString, z.ZodObject<{
        file: z.ZodOptional<z.ZodString>;
        hash: z.ZodString;
        lines: z.ZodArray<z.ZodString>;
        judge: z.ZodString;
        revision: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    routes: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodString>>;
    rules: z.ZodObject<{
        samples: z.ZodInt;
        minAgreement: z.ZodOptional<z.ZodNumber>;
        caseTolerance: z.ZodNumber;
        coverage: z.ZodObject<{
            minCases: z.ZodInt;
            maxLost: z.ZodNumber;
        }, z.core.$strip>;
        maxDisagreement: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodNumber>>;
        gates: z.ZodArray<z.ZodObject<{
            metric: z.ZodEnum<{
                accuracy: "accuracy";
                cost: "cost";
                f1: "f1";
                latency: "latency";
                malformed: "malformed";
                passRate: "passRate";
                precision: "precision";
                recall: "recall";
                refused: "refused";
                score: "score";
                truncated: "truncated";
                unusable: "unusable";
            }>;
            family: z.ZodOptional<z.ZodString>;
            check: z.ZodOptional<z.ZodString>;
            floor: z.ZodOptional<z.ZodNumber>;
            ceiling: z.ZodOptional<z.ZodNumber>;
            tolerance: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
}, z.core.$strip>;
export type Setup = z.output<typeof setupSchema>;
export type Rules = Setup["rules"];
export declare const caseEntrySchema: z.ZodObject<{
    id: z.ZodString;
    family: z.ZodOptional<z.ZodString>;
    input: z.ZodString;
    grading: z.ZodString;
    positive: z.ZodOptional<z.ZodBoolean>;
    thresholds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
        threshold: z.ZodNumber;
        not: z.ZodOptional<z.ZodBoolean>;
        minAgreement: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>>;
    rubrics: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
        file: z.ZodOptional<z.ZodString>;
        hash: z.ZodString;
        lines: z.ZodArray<z.ZodString>;
        judge: z.ZodString;
        revision: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type CaseEntry = z.output<typeof caseEntrySchema>;
export interface Snapshot {
    setup: Setup;
    cases: CaseEntry[];
}
export declare function snapshotOf(suite: Suite, routes: Setup["routes"], redact: (text: string) => string): Snapshot;
export declare function withConfigHash(setup: Setup, { checks }: Pick<Suite, "checks">): Setup;
/** Two entries with one key are the same case under the same rules. */
export declare function entryKey({ id, family, input, grading, thresholds }: CaseEntry): string;
export declare function textOf(frozen: FrozenText | undefined): string | undefined;
export declare function judgesInUse(suite: Suite): Judge[];
/** The share of its oracle's labels that a judge may miss: by family, and under "" for all others. */
export declare function disagreementLimits({ maxDisagreement: limit }: Judge): Record<string, number>;
export declare function judgeIdentity(judge: Judge): Setup["judges"][string];
export {};
