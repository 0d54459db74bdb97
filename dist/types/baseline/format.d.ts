/** The baseline as it is stored, and its samples in the compact form that keeps the file small. */
import * as z from "zod";
import type { SampleResult } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Samples } from "../evidence/samples.ts";
/** One case in one run. Each list has an entry for each verdict. */
declare const drawsSchema: z.ZodObject<{
    verdicts: z.ZodString;
    redraws: z.ZodOptional<z.ZodInt>;
    positive: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodNumber>>>;
    answered: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodString>>>;
    scores: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodNullable<z.ZodArray<z.ZodNumber>>>>>;
    failed: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodInt>>>;
    errors: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    checkErrors: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    ms: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodNumber>>>;
    usd: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodNumber>>>;
}, z.core.$strip>;
type Draws = z.output<typeof drawsSchema>;
export declare const baselineSchema: z.ZodObject<{
    format: z.ZodLiteral<1 | 2 | 3>;
    hash: z.ZodString;
    suite: z.ZodString;
    tenant: z.ZodOptional<z.ZodString>;
    file: z.ZodOptional<z.ZodString>;
    promotedAt: z.ZodString;
    note: z.ZodOptional<z.ZodString>;
    acceptedBy: z.ZodOptional<z.ZodString>;
    gaveUp: z.ZodOptional<z.ZodArray<z.ZodString>>;
    commit: z.ZodOptional<z.ZodString>;
    dirty: z.ZodOptional<z.ZodBoolean>;
    tree: z.ZodOptional<z.ZodObject<{
        hash: z.ZodString;
        uncommitted: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>>;
    }, z.core.$strip>>;
    remembers: z.ZodOptional<z.ZodBoolean>;
    replaces: z.ZodArray<z.ZodString>;
    run: z.ZodString;
    runs: z.ZodArray<z.ZodString>;
    calibrated: z.ZodBoolean;
    metrics: z.ZodRecord<z.ZodString, z.ZodObject<{
        value: z.ZodNullable<z.ZodNumber>;
        count: z.ZodOptional<z.ZodNumber>;
        of: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>;
    served: z.ZodObject<{
        target: z.ZodArray<z.ZodString>;
        fingerprints: z.ZodArray<z.ZodString>;
        judges: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
        misreadings: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    setup: z.ZodObject<{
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
    sentLines: z.ZodOptional<z.ZodArray<z.ZodString>>;
    bestPromotedAt: z.ZodOptional<z.ZodString>;
    cases: z.ZodArray<z.ZodObject<{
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
        passed: z.ZodBoolean;
        score: z.ZodNumber;
        tolerance: z.ZodNumber;
        belowBest: z.ZodOptional<z.ZodNumber>;
        checks: z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodNumber>>;
    }, z.core.$strip>>;
    samples: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        runs: z.ZodArray<z.ZodObject<{
            verdicts: z.ZodString;
            redraws: z.ZodOptional<z.ZodInt>;
            positive: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodNumber>>>;
            answered: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodString>>>;
            scores: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodNullable<z.ZodArray<z.ZodNumber>>>>>;
            failed: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodInt>>>;
            errors: z.ZodOptional<z.ZodArray<z.ZodInt>>;
            checkErrors: z.ZodOptional<z.ZodArray<z.ZodInt>>;
            ms: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodNumber>>>;
            usd: z.ZodOptional<z.ZodArray<z.ZodNullable<z.ZodNumber>>>;
        }, z.core.$strip>>;
        sent: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;
/** An approved run. All but `replies` is plain JSON. */
export type Baseline = z.output<typeof baselineSchema> & {
    replies?: Samples;
};
export declare function hashOfBaseline({ cases, samples, ...head }: Baseline): string;
/** One line for each case, so that a diff shows which cases moved. */
export declare function baselineText({ cases, samples, ...head }: Baseline): string;
export declare function encodeDraws(unordered: readonly SampleResult[]): Draws;
export declare function decodeDraws(draws: Draws): SampleResult[];
/** The pooled samples of all its runs. */
export declare function evidenceOf({ setup, cases, served, sentLines, samples, replies }: Baseline): Evidence;
export {};
