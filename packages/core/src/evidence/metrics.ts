/** What each metric takes from a sample, and how cases add up to one figure. */
import { mean, meanOrNull, sum } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import { majorityOf } from "../model/scores.ts";
import { isContent, isUnusable } from "../model/verdict.ts";
import { type Metric, METRICS } from "../suite/gate-config.ts";
import {
  ACCURACY,
  type CaseValues,
  F1,
  type Labelled,
  MACRO_F1,
  type MajorityRule,
  type Measure,
  PRECISION,
  RECALL,
} from "./majority-metrics.ts";
import { passedCheck, type SampleResult } from "./records.ts";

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

const isOk = (result: SampleResult): number | undefined =>
  isContent(result) ? Number(result.verdict === "ok") : undefined;
const saysPositive = (result: SampleResult): number | undefined =>
  isContent(result) ? Number(result.positive === true) : undefined;

/** Redraws happen only after a loss, so they would bias the share of losses. */
function ofReplies(unit: MetricRule["unit"], read: (result: SampleResult) => number | undefined): MetricRule {
  return {
    kind: "operations",
    unit,
    valueOf: (result) => (result.extra || result.verdict === "transport" ? undefined : read(result)),
  };
}

export const METRIC_RULES: Record<Metric, MetricRule> = {
  passRate: {
    kind: "quality",
    unit: "share",
    valueOf(result, check) {
      const passed = check ? passedCheck(result, check) : undefined;
      return !check ? isOk(result) : passed === undefined ? undefined : Number(passed);
    },
  },
  score: {
    kind: "quality",
    unit: "score",
    valueOf(result, check) {
      const scores = result.scores?.[check];
      return scores && isContent(result) ? mean(scores) : undefined;
    },
  },
  // The baseline ties with itself.
  preference: {
    kind: "quality",
    unit: "share",
    comparesCases: true,
    valueOf: (result, check) =>
      isContent(result) && !result.hadCheckError ? (result.preferences?.[check] ?? 0.5) : undefined,
  },
  accuracy: { kind: "quality", unit: "share", valueOf: isOk, majority: ACCURACY },
  precision: { kind: "quality", unit: "share", valueOf: saysPositive, majority: PRECISION },
  recall: { kind: "quality", unit: "share", valueOf: saysPositive, majority: RECALL },
  f1: { kind: "quality", unit: "share", valueOf: saysPositive, majority: F1 },
  macroF1: {
    kind: "quality",
    unit: "share",
    valueOf: (result) => (isContent(result) ? Number(result.answered === undefined) : undefined),
    majority: MACRO_F1,
  },
  unusable: ofReplies("share", (result) => Number(isUnusable(result))),
  malformed: ofReplies("share", (result) => Number(result.verdict === "malformed")),
  refused: ofReplies("share", (result) => Number(result.verdict === "refused")),
  truncated: ofReplies("share", (result) => Number(result.verdict === "truncated")),
  errors: {
    kind: "operations",
    unit: "share",
    mayBeNobodysFault: true,
    valueOf: (result) => (result.extra ? undefined : Number(result.hadError === true)),
  },
  unjudged: {
    ...ofReplies("share", (result) => Number(result.hadCheckError === true)),
    mayBeNobodysFault: true,
  },
  cost: ofReplies("usd", (result) => result.costUsd),
  latency: { ...ofReplies("ms", (result) => result.latencyMs), hasLongTail: true },
};

/** Whether each sample gives the metric either 0 or 1. */
export function isPassOrFail(metric: Metric): boolean {
  return METRIC_RULES[metric].unit === "share" && metric !== "preference";
}

export function valuesOf(results: readonly SampleResult[], metric: Metric, check = ""): number[] {
  const rule = METRIC_RULES[metric];
  const values: number[] = [];
  for (const result of results) {
    const value = rule.valueOf(result, check);
    if (value !== undefined) values.push(value);
  }
  return values;
}

export function measure(metric: Metric, cases: readonly CaseValues[], minAgreement?: number): Measure {
  const { majority } = METRIC_RULES[metric];
  if (majority) return majority.measure(cases, (values) => sideOf(values, minAgreement));
  return {
    value: meanOrNull(cases.filter(({ values }) => values.length > 0).map(({ values }) => mean(values))),
  };
}

/** How much better a metric gets as one case's mean rises by one. */
export function weigher(
  metric: Metric,
  cases: readonly (Labelled & { values: readonly number[] })[],
): (item: Labelled) => number {
  const { kind, majority } = METRIC_RULES[metric];
  return majority ? majority.weigher(cases) : () => (kind === "quality" ? 1 : -1) / cases.length;
}

/** 1 or 0 by a case's majority; undefined where it has none. */
export function sideOf(values: readonly number[], minAgreement?: number): number | undefined {
  const side = majorityOf(sum(values), values.length, minAgreement);
  return side === undefined ? undefined : Number(side);
}

export interface SampledCase extends Labelled {
  results: readonly SampleResult[];
}

export function measureResults(
  metric: Metric,
  cases: readonly SampledCase[],
  minAgreement?: number,
  check?: string,
): Measure {
  const valued = cases.map(({ expectsPositive, label, results }) => ({
    expectsPositive,
    label,
    results,
    values: valuesOf(results, metric, check),
  }));
  const { value, ...counts } = measure(metric, valued, minAgreement);
  const { unit, majority } = METRIC_RULES[metric];
  if (unit !== "share" || majority || metric === "preference") return { value, ...counts };
  const total = (of: (values: number[]) => number): number => sum(valued.map(({ values }) => of(values)));
  return { value, count: total(sum), of: total(({ length }) => length) };
}

export function gradedChecksIn(
  results: Iterable<readonly SampleResult[]>,
  by: "scores" | "preferences" = "scores",
): string[] {
  const ids = new Set<string>();
  for (const ofCase of results)
    for (const { [by]: scores } of ofCase) if (scores) for (const id in scores) ids.add(id);
  return unique(ids).sort();
}

/** Every metric that applies. A graded check's own score is under `score.<id>`, and their mean under `score`. */
export function allMetrics(cases: readonly SampledCase[], minAgreement?: number): Record<string, Measure> {
  const hasPositive = cases.some(({ expectsPositive }) => expectsPositive !== undefined);
  const applies: Partial<Record<Metric, boolean>> = {
    score: false,
    preference: false,
    precision: hasPositive,
    recall: hasPositive,
    f1: hasPositive,
    macroF1: cases.some(({ label }) => label !== undefined),
  };
  const plain = METRICS.filter((metric) => applies[metric] ?? true);
  const scores = gradedChecksIn(cases.map(({ results }) => results)).map(
    (check) => [`score.${check}`, measureResults("score", cases, minAgreement, check)] as const,
  );
  return {
    ...Object.fromEntries(plain.map((metric) => [metric, measureResults(metric, cases, minAgreement)])),
    ...(scores.length > 0 && {
      score: { value: meanOrNull(scores.flatMap(([, { value }]) => value ?? [])) },
    }),
    ...Object.fromEntries(scores),
  };
}
