/** What each metric takes from a sample, and how cases add up to one figure. */
import { mean, meanOrNull, sum } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import { majorityOf } from "../model/scores.ts";
import { isContent, isUnusable } from "../model/verdict.ts";
import type { Metric } from "../suite/gate-config.ts";
import { passedCheck, type SampleResult } from "./records.ts";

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
  /** Set where a rise could as well come from the network or the judge as from the change. It is then no `fail`. */
  mayBeNobodysFault?: boolean;
  /** Undefined where the sample says nothing about the metric. */
  valueOf: (result: SampleResult, check: string) => number | undefined;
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

const isOk = (result: SampleResult): number | undefined =>
  isContent(result) ? Number(result.verdict === "ok") : undefined;
const saysPositive = (result: SampleResult): number | undefined =>
  isContent(result) ? Number(result.positive === true) : undefined;
const recall: MetricRule["ratio"] = (m) => [m.truePositives, m.truePositives + m.falseNegatives];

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
  accuracy: { kind: "quality", unit: "share", valueOf: isOk, ratio: recall },
  precision: {
    kind: "quality",
    unit: "share",
    valueOf: saysPositive,
    ratio: (m) => [m.truePositives, m.truePositives + m.falsePositives],
  },
  recall: { kind: "quality", unit: "share", valueOf: saysPositive, ratio: recall },
  f1: {
    kind: "quality",
    unit: "share",
    valueOf: saysPositive,
    ratio: (m) => [2 * m.truePositives, 2 * m.truePositives + m.falsePositives + m.falseNegatives],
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
  latency: ofReplies("ms", (result) => result.latencyMs),
};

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
  const rule = METRIC_RULES[metric];
  if (!rule.ratio)
    return {
      value: meanOrNull(cases.filter(({ values }) => values.length > 0).map(({ values }) => mean(values))),
    };
  const [hits, of] = rule.ratio(confusionOf(metric, cases, (values) => sideOf(values, minAgreement)));
  return { value: of > 0 ? hits / of : null, count: hits, of };
}

/** 1 or 0 by a case's majority; undefined where it has none. */
export function sideOf(values: readonly number[], minAgreement?: number): number | undefined {
  const side = majorityOf(sum(values), values.length, minAgreement);
  return side === undefined ? undefined : Number(side);
}

export function countsAsPositive(metric: Metric, item: Pick<CaseValues, "expectsPositive">): boolean {
  return metric === "accuracy" || item.expectsPositive === true;
}

/** `hit` says how far a case counts as answering "positive": by its majority, or by its share. */
export function confusionOf(
  metric: Metric,
  cases: readonly CaseValues[],
  hit: (values: readonly number[]) => number | undefined,
): Confusion {
  const matrix = { truePositives: 0, falsePositives: 0, falseNegatives: 0, trueNegatives: 0 };
  for (const item of cases) {
    const share = hit(item.values);
    if (share === undefined) continue;
    const isPositive = countsAsPositive(metric, item);
    matrix[isPositive ? "truePositives" : "falsePositives"] += share;
    matrix[isPositive ? "falseNegatives" : "trueNegatives"] += 1 - share;
  }
  return matrix;
}

export interface SampledCase {
  expectsPositive?: boolean;
  results: readonly SampleResult[];
}

export function measureResults(
  metric: Metric,
  cases: readonly SampledCase[],
  minAgreement?: number,
  check?: string,
): Measure {
  const valued = cases.map(({ expectsPositive, results }) => ({
    expectsPositive,
    values: valuesOf(results, metric, check),
  }));
  const { value, ...counts } = measure(metric, valued, minAgreement);
  const { unit, ratio } = METRIC_RULES[metric];
  if (unit !== "share" || ratio !== undefined) return { value, ...counts };
  const total = (of: (values: number[]) => number): number => sum(valued.map(({ values }) => of(values)));
  return { value, count: total(sum), of: total(({ length }) => length) };
}

export function gradedChecksIn(results: Iterable<readonly SampleResult[]>): string[] {
  const ids = new Set<string>();
  for (const ofCase of results)
    for (const { scores } of ofCase) if (scores) for (const id in scores) ids.add(id);
  return unique(ids).sort();
}

/** Every metric that applies. A graded check's own score is under `score.<id>`, and their mean under `score`. */
export function allMetrics(cases: readonly SampledCase[], minAgreement?: number): Record<string, Measure> {
  const hasLabels = cases.some(({ expectsPositive }) => expectsPositive !== undefined);
  const plain = (Object.keys(METRIC_RULES) as Metric[]).filter(
    (metric) => metric !== "score" && (hasLabels || !["precision", "recall", "f1"].includes(metric)),
  );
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
