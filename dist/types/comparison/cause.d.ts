/** What the experiments found after a failed check, as it is reported and stored. */
import * as z from "zod";
export declare const causeSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        edit: "edit";
        elsewhere: "elsewhere";
        unknown: "unknown";
    }>;
    hunks: z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodInt;
        added: z.ZodArray<z.ZodString>;
        removed: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    calls: z.ZodInt;
    costUsd: z.ZodNullable<z.ZodNumber>;
    evidence: z.ZodOptional<z.ZodObject<{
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
        check: z.ZodOptional<z.ZodString>;
        cases: z.ZodArray<z.ZodString>;
        without: z.ZodObject<{
            value: z.ZodNullable<z.ZodNumber>;
            count: z.ZodOptional<z.ZodNumber>;
            of: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>;
        with: z.ZodObject<{
            value: z.ZodNullable<z.ZodNumber>;
            count: z.ZodOptional<z.ZodNumber>;
            of: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
    isPartial: z.ZodOptional<z.ZodBoolean>;
    patch: z.ZodOptional<z.ZodString>;
    mayBeCode: z.ZodOptional<z.ZodBoolean>;
    why: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type DropCause = z.output<typeof causeSchema>;
