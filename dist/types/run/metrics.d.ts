import type { Metric } from "../suite/suite-schema.ts";
import type { Mark } from "./records.ts";
export interface Measure {
    value: number | null;
    count?: number;
    of?: number;
}
/** One case's values for a metric. */
export interface CaseValues {
    expectsPositive?: boolean;
    values: readonly number[];
}
interface MetricRule {
    /** Quality is measured on content. Operations are measured on replies, and lower is better. */
    kind: "quality" | "operations";
    unit: "share" | "score" | "usd" | "ms";
    /** Undefined where the sample says nothing about the metric. */
    valueOf: (mark: Mark, check: string) => number | undefined;
    /** For a metric that goes by each case's majority: its count and total, from the confusion matrix. */
    ratio?: (matrix: Confusion) => [count: number, of: number];
}
/** For accuracy every case counts as positive, and a hit is an ok majority. */
export interface Confusion {
    truePositives: number;
    falsePositives: number;
    falseNegatives: number;
    trueNegatives: number;
}
export declare const METRIC_RULES: Record<Metric, MetricRule>;
export declare function valuesOf(marks: readonly Mark[], metric: Metric, check?: string): number[];
export declare function measure(metric: Metric, cases: readonly CaseValues[], minAgreement?: number): Measure;
/** 1 or 0 by a case's majority; undefined where it has none. */
export declare function sideOf(values: readonly number[], minAgreement?: number): number | undefined;
export declare function countsAsPositive(metric: Metric, item: Pick<CaseValues, "expectsPositive">): boolean;
/** `hit` says how far a case counts as answering "positive": by its majority, or by its share. */
export declare function confusionOf(metric: Metric, cases: readonly CaseValues[], hit: (values: readonly number[]) => number | undefined): Confusion;
export interface MarkedCase {
    expectsPositive?: boolean;
    marks: readonly Mark[];
}
export declare function measureMarks(metric: Metric, cases: readonly MarkedCase[], minAgreement?: number, check?: string): Measure;
export declare function gradedChecksIn(marks: Iterable<readonly Mark[]>): string[];
/** Every metric that applies. A graded check's own score is under `score.<id>`, and their mean under `score`. */
export declare function allMetrics(cases: readonly MarkedCase[], minAgreement?: number): Record<string, Measure>;
export {};
