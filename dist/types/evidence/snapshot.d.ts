/** A suite as it stood at one moment: what runs and baselines keep, so that any two can be compared. */
import * as z from "zod";
import { type Routes } from "../judges/routing.ts";
import type { Suite } from "../suite/suite.ts";
/** Raised whenever a change of ours could alter a verdict, so that stored replies are graded again. */
export declare const GRADER_VERSION = 3;
export declare const frozenConfigSchema: z.ZodObject<{
    configHash: z.ZodString;
    manifestHash: z.ZodString;
    prompts: z.ZodRecord<z.ZodString, z.ZodObject<{
        file: z.ZodOptional<z.ZodString>;
        hash: z.ZodString;
        lines: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    sharedFiles: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
        file: z.ZodOptional<z.ZodString>;
        hash: z.ZodString;
        lines: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>;
    sentVariables: z.ZodOptional<z.ZodArray<z.ZodString>>;
    target: z.ZodRecord<z.ZodString, z.ZodUnknown>;
    code: z.ZodOptional<z.ZodString>;
    price: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    reader: z.ZodOptional<z.ZodInt>;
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
                errors: "errors";
                f1: "f1";
                latency: "latency";
                macroF1: "macroF1";
                malformed: "malformed";
                passRate: "passRate";
                precision: "precision";
                preference: "preference";
                recall: "recall";
                refused: "refused";
                score: "score";
                truncated: "truncated";
                unjudged: "unjudged";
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
export type FrozenConfig = z.output<typeof frozenConfigSchema>;
export type Rules = FrozenConfig["rules"];
export declare const caseEntrySchema: z.ZodObject<{
    id: z.ZodString;
    family: z.ZodOptional<z.ZodString>;
    input: z.ZodString;
    inputs: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    files: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    grading: z.ZodString;
    checked: z.ZodOptional<z.ZodString>;
    grader: z.ZodOptional<z.ZodInt>;
    positive: z.ZodOptional<z.ZodBoolean>;
    label: z.ZodOptional<z.ZodString>;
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
    config: FrozenConfig;
    cases: CaseEntry[];
}
export declare function snapshotOf(suite: Suite, routes: Routes, redact: (text: string) => string): Snapshot;
/** It covers what it covered in format 1. The fields that came later are compared by themselves. */
export declare function withConfigHash(config: FrozenConfig, { checks }: Pick<Suite, "checks">): FrozenConfig;
export declare function graderOf({ grader, checked }: CaseEntry): number;
/** Whether the user has left a case's checks, and the values that they read, as they were. */
export declare function isGradedAlike(then: CaseEntry, today: CaseEntry): boolean;
export declare function isSameCase(then: CaseEntry | undefined, today: CaseEntry): boolean;
/** All judges and rubrics together: while this holds, scores are on one scale. */
export declare function rulerOf({ config: { judges, rubrics, routes }, cases }: Snapshot): string;
