/** Floors and ceilings. They cover every case, new ones too, and fail only on a whole batch. */
import { exceeds, mean, sum, variance } from "../../common/numbers.ts";
import { type Batches, inBatches } from "../../evidence/batches.ts";
import type { Measure } from "../../evidence/majority-metrics.ts";
import { isPassOrFail, measureResults, METRIC_RULES, valuesOf, weigher } from "../../evidence/metrics.ts";
import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { inCommonRounds, isInBaseline } from "../pairs.ts";
import { type Batching, type BoundResult, oneMoreRound, roundsOf } from "../rule.ts";
import { DROP, SIGNIFICANCE } from "../thresholds.ts";
import { screen, type Screening } from "./screen.ts";

export function boundRule(gate: Gate, batching: Batching, hadOutage = false): BoundResult {
  const { first, fresh } = roundsOf(gate.pairs);
  if (first < batching.samples && gate.pairs.length > 0) return duringFirstBatch(gate, first, batching);
  const measure = measureGate(gate, "first");
  if (measure.value === null) return { status: "inconclusive", reason: "nothing-to-measure", measure };
  if (!crosses(gate, measure.value)) return { status: "pass", measure };
  if (fresh < batching.samples) {
    const needs = oneMoreRound(gate.pairs, 2, fresh, { ...batching, full: true });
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

function duringFirstBatch(gate: Gate, rounds: number, batching: Batching): BoundResult {
  const common = { ...gate, pairs: inCommonRounds(gate.pairs, rounds) };
  const measure = measureGate(common, "first");
  const open = { status: "inconclusive", reason: "too-few-samples", measure } as const;
  const wholeRound = oneMoreRound(gate.pairs, 1, rounds, batching);
  if (batching.full || measure.value === null || crosses(gate, measure.value))
    return { ...open, needs: wholeRound };
  if (!crosses(gate, measure.value, uncertaintyOf(common))) return { status: "pass", measure };

  const screening = screenBound(gate, batching.samples);
  if (screening?.finding === "green") return { status: "pass", measure };
  return {
    ...open,
    needs: screening?.finding === "open" && screening.needs.length > 0 ? screening.needs : wholeRound,
  };
}

/**
 * To cross a bound that the baseline keeps, a figure must drop by the room between the two, which the screen can rule
 * out. Undefined where there is no baseline for some case, or where noise alone could use up the room, as with `floor: 1`.
 */
function screenBound(gate: Gate, samples: number): Screening | undefined {
  const { metric, floor, ceiling, pairs } = gate;
  const { kind, majority } = METRIC_RULES[metric];
  const [bound, other] = kind === "quality" ? [floor, ceiling] : [ceiling, floor];
  if (!isPassOrFail(metric) || bound === undefined || other !== undefined || !pairs.every(isInBaseline))
    return undefined;
  const contrast = new Contrast(gate, "first");
  const approved = contrast.baseline.value;
  if (approved === null || crosses(gate, approved)) return undefined;
  // A slight change to an unsteady case can turn its majority.
  const unsteady = majority
    ? sum(contrast.strata.map(({ weight, before }) => Math.abs(weight) * variance(before)))
    : 0;
  const room = Math.abs(approved - bound) - unsteady;
  const noise = contrast.noiseAt(SIGNIFICANCE.hint, samples);
  return exceeds(room, noise) ? screen(gate, { spread: room + noise, net: room }, samples) : undefined;
}

export function measureGate(gate: Gate, batches: Batches): Measure {
  const cases = gate.pairs.map(({ expectsPositive, label, now, isUnchanged }) => ({
    expectsPositive,
    label,
    results: isUnchanged ? now : inBatches(now, batches),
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
