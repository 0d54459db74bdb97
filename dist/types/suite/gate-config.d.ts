import * as z from "zod";
export declare const METRICS: readonly ["passRate", "score", "preference", "accuracy", "precision", "recall", "f1", "macroF1", "unusable", "malformed", "refused", "truncated", "errors", "unjudged", "cost", "latency"];
export type Metric = (typeof METRICS)[number];
/** Each has a gate by default, overall and for each family. */
export declare const LOSS_METRICS: readonly Metric[];
export declare const gateSchema: z.ZodObject<{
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
    family: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    check: z.ZodOptional<z.ZodString>;
    floor: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    ceiling: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    tolerance: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
}, z.core.$strict>;
export type GateConfig = z.output<typeof gateSchema>;
/** Token counts and response times swing far more between two honest runs than quality does. */
export declare function defaultTolerance(metric: Metric): number;
/** What tells one gate from another. */
export interface GateName {
    metric: string;
    family?: string | null;
    check?: string;
}
export declare function gateKey({ metric, family, check }: GateName): string;
export declare function isOverallPassRate({ metric, family, check }: GateName): boolean;
/** A suite has many such gates, and while they hold they tell a reader nothing. */
export declare function isShownOnlyWhenOpen(gate: GateName & {
    floor?: number;
    ceiling?: number;
}): boolean;
