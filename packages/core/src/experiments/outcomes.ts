/** An experiment's samples as plain numbers, in which higher is always better. */
import { mean, meanOrNull, variance } from "../common/numbers.ts";
import { type Stratum, sumTest } from "../gate/permutation.ts";
import type { GateResult } from "../gate/result.ts";
import { METRIC_RULES, valuesOf } from "../evidence/metrics.ts";
import { type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import type { Metric } from "../suite/gate-config.ts";
import type { Results } from "./experiments.ts";

const CLEAR_FALL_ALPHA = 0.01;

export type ValueOf = (results: readonly SampleResult[] | undefined) => number[];

/** One case under two versions. `before` is the one that is thought to be better. */
export interface CaseOutcomes extends Stratum {
  id: string;
}

/** The per-sample figure behind a gate. Gates that go by majority or by a count rest on the pass rate. */
export function metricBehind({ metric, check }: Pick<GateResult, "metric" | "check">): {
  metric: Metric;
  check?: string;
} {
  return metric === "collapses" || metric === "coverage" || METRIC_RULES[metric].majority
    ? { metric: "passRate" }
    : { metric, check };
}

export function valueBy({ metric, check }: { metric: Metric; check?: string }): ValueOf {
  const { kind, hasLongTail } = METRIC_RULES[metric];
  return (results = []) => {
    const values = valuesOf(
      metric === "passRate" && !check ? results.map(withUnusableAsWrong) : results,
      metric,
      check,
    );
    return values.map((value) => (kind === "quality" ? 1 : -1) * (hasLongTail ? Math.log1p(value) : value));
  };
}

/** For the cases that have values on both sides. */
export function outcomesOf(
  ids: readonly string[],
  before: Results,
  after: Results,
  valueOf: ValueOf,
): CaseOutcomes[] {
  return ids
    .map((id) => ({ id, before: valueOf(before.get(id)), after: valueOf(after.get(id)) }))
    .filter((one) => one.before.length > 0 && one.after.length > 0);
}

/** The mean fall of these cases. */
export function fallOf(cases: readonly Stratum[]): number {
  return meanOrNull(cases.map(({ before, after }) => mean(before) - mean(after))) ?? 0;
}

export function joinResults(a: Results, b: Results): Results {
  return new Map([...a, ...[...b].map(([id, more]) => [id, [...(a.get(id) ?? []), ...more]] as const)]);
}

export function idsOf(cases: readonly { id: string }[]): string[] {
  return cases.map(({ id }) => id);
}

/** At most so many, from all over the list. */
export function spreadOver<T>(items: readonly T[], most: number): T[] {
  const size = Math.min(most, items.length);
  return Array.from({ length: size }, (_, index) => items[Math.floor((index * items.length) / size)]!);
}

/** The cases whose own samples show that they fell, the furthest first. */
export function clearFalls(cases: readonly CaseOutcomes[]): Set<string> {
  const isClear = (one: CaseOutcomes): boolean => {
    const { before, after } = one;
    const error = Math.sqrt(variance(before, after) * (1 / before.length + 1 / after.length));
    return (
      fallOf([one]) > Math.max(0, 2 * error - 1e-9) &&
      ((after.length > 1 && Math.max(...after) < Math.min(...before)) || sumTest([one]) < CLEAR_FALL_ALPHA)
    );
  };
  return new Set(idsOf(cases.filter(isClear).sort((a, b) => fallOf([b]) - fallOf([a]))));
}
