/** Floors and ceilings. They cover every case, new ones too, and fail only on a whole batch. */
import { exceeds, mean, sum, variance } from "../../common/numbers.ts";
import { type Batches, inBatches } from "../../evidence/batches.ts";
import type { Measure } from "../../evidence/majority-metrics.ts";
import { measureResults, METRIC_RULES, valuesOf, weigher } from "../../evidence/metrics.ts";
import type { Gate } from "../gates.ts";
import { type Batching, type BoundResult, oneMoreRound, roundsOf } from "../rule.ts";
import { DROP } from "../thresholds.ts";

export function boundRule(gate: Gate, batching: Batching, hadOutage = false): BoundResult {
  const { first, fresh } = roundsOf(gate.pairs);
  const measure = measureGate(gate, "first");
  if (first < batching.samples && gate.pairs.length > 0) {
    const isClear =
      !batching.full && measure.value !== null && !crosses(gate, measure.value, uncertaintyOf(gate));
    if (isClear) return { status: "pass", measure };
    return {
      status: "inconclusive",
      reason: "too-few-samples",
      needs: oneMoreRound(gate.pairs, 1, first, batching),
      measure,
    };
  }
  if (measure.value === null) return { status: "inconclusive", reason: "nothing-to-measure", measure };
  if (!crosses(gate, measure.value)) return { status: "pass", measure };
  if (fresh < batching.samples) {
    const needs = { cases: gate.pairs, batch: 2, rounds: batching.samples } as const;
    // After an outage the fresh batch can still be drawn later, so one crossing does not fail the gate yet.
    return hadOutage
      ? { status: "inconclusive", reason: "suspected", needs, measure }
      : { status: "fail", reason: "past-bound-once", needs, measure };
  }

  const again = measureGate(gate, "fresh");
  if (again.value !== null && crosses(gate, again.value))
    return { status: "fail", reason: "past-bound", measure: again };
  // A case that gave no fresh answer has not shown that it is better, so its first batch stands.
  const latest = gate.pairs.map((pair) => {
    const results = inBatches(pair.now, "fresh");
    return valuesOf(results, gate.metric, gate.check).length > 0 ? { ...pair, now: results } : pair;
  });
  const { value } = measureGate({ ...gate, pairs: latest }, "both");
  return value === null || crosses(gate, value)
    ? { status: "inconclusive", reason: "suspected", measure }
    : { status: "pass", reason: "bound-did-not-repeat", measure: again };
}

export function measureGate(gate: Gate, batches: Batches): Measure {
  const cases = gate.pairs.map(({ expectsPositive, label, now }) => ({
    expectsPositive,
    label,
    results: inBatches(now, batches),
  }));
  return measureResults(gate.metric, cases, gate.minAgreement, gate.check);
}

export function crosses(
  { floor, ceiling }: Pick<Gate, "floor" | "ceiling">,
  value: number,
  margin = 0,
): boolean {
  return (
    (floor !== undefined && exceeds(floor, value - margin)) ||
    (ceiling !== undefined && exceeds(value + margin, ceiling))
  );
}

/** How far the value of a whole batch could lie from the value so far. */
export function uncertaintyOf({ metric, check, pairs }: Gate, standardErrors = DROP.nearBound): number {
  const { unit, majority } = METRIC_RULES[metric];
  const cases = pairs
    .map(({ expectsPositive, label, before, now }) => ({
      expectsPositive,
      label,
      before: valuesOf(before, metric, check),
      values: valuesOf(inBatches(now, "first"), metric, check),
    }))
    .filter(({ values }) => values.length > 0);
  const weightOf = weigher(metric, cases);

  const noises = cases.map((item) => {
    const { before, values } = item;
    const all = [...before, ...values];
    // A few equal samples do not show that a case is steady, so its variance includes one made-up sample of the widest spread.
    const widest = unit === "usd" || unit === "ms" ? mean(all) ** 2 : 1 / 4;
    const surprise = before.length > 0 ? (mean(values) - mean(before)) ** 2 : 0;
    const own = Math.max(surprise, (variance(all) * (all.length - 1) + widest) / all.length);
    return { weight: Math.abs(weightOf(item)), own, drawn: values.length };
  });
  const standardError = Math.sqrt(sum(noises.map(({ weight, own, drawn }) => (weight ** 2 * own) / drawn)));
  // A majority of many samples is further from a half than one sample is on average, by up to the case's variance.
  const lean = majority ? sum(noises.map(({ weight, own }) => weight * own)) : 0;
  return standardErrors * standardError + lean;
}
