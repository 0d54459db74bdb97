import { type Metric } from "../suite/gate-config.ts";
import { type CaseValues, type Labelled, type MajorityRule, type Measure } from "./majority-metrics.ts";
import { type SampleResult } from "./records.ts";
interface MetricRule {
    /** Quality is measured on content. Operations are measured on replies, and lower is better. */
    kind: "quality" | "operations";
    unit: "share" | "score" | "usd" | "ms";
    /** Set where a rise could as well come from the network or the judge as from the change. It is then no `fail`. */
    mayBeNobodysFault?: boolean;
    /** Undefined where the sample says nothing about the metric. */
    valueOf: (result: SampleResult, check: string) => number | undefined;
    /** Set for a metric that goes by each case's majority. */
    majority?: MajorityRule;
    /** Set where a few huge values would swamp the mean, so that two sides are compared by their logarithms. */
    hasLongTail?: boolean;
    /**
     * Set where each case counts once, by its mean. Any edit makes some free texts better and others worse for good, so
     * more samples of one case are little more evidence about the whole.
     */
    comparesCases?: boolean;
}
export declare const METRIC_RULES: Record<Metric, MetricRule>;
/** Whether each sample gives the metric either 0 or 1. */
export declare function isPassOrFail(metric: Metric): boolean;
export declare function valuesOf(results: readonly SampleResult[], metric: Metric, check?: string): number[];
export declare function measure(metric: Metric, cases: readonly CaseValues[], minAgreement?: number): Measure;
/** How much better a metric gets as one case's mean rises by one. */
export declare function weigher(metric: Metric, cases: readonly (Labelled & {
    values: readonly number[];
})[]): (item: Labelled) => number;
/** 1 or 0 by a case's majority; undefined where it has none. */
export declare function sideOf(values: readonly number[], minAgreement?: number): number | undefined;
export interface SampledCase extends Labelled {
    results: readonly SampleResult[];
}
export declare function measureResults(metric: Metric, cases: readonly SampledCase[], minAgreement?: number, check?: string): Measure;
export declare function gradedChecksIn(results: Iterable<readonly SampleResult[]>, by?: "scores" | "preferences"): string[];
/** Every metric that applies. A graded check's own score is under `score.<id>`, and their mean under `score`. */
export declare function allMetrics(cases: readonly SampledCase[], minAgreement?: number): Record<string, Measure>;
export {};
