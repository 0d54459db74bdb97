import { probit } from "simple-statistics";
import { exceeds, mean, sum, variance } from "../common/numbers.ts";
import { type Batches, inBatches } from "../run/batches.ts";
import {
  type CaseValues,
  confusionOf,
  countsAsPositive,
  type Measure,
  measure,
  METRIC_RULES,
  sideOf,
  valuesOf,
} from "../run/metrics.ts";
import type { Metric } from "../suite/gate-config.ts";
import type { Gate } from "./gates.ts";
import { majorityTest, type Stratum, sumTest } from "./permutation.ts";

interface WeightedStratum extends Stratum {
  expectsPositive?: boolean;
  /** How much better the metric gets as this case's mean rises by one. */
  weight: number;
  /** Of its samples on both sides together. */
  variance: number;
}

/** Below this, a slower reply is lost in the network's own jitter. */
const LEAST_LATENCY_TOLERANCE_MS = 100;
/** A drop counts as visible where it would be caught four times in five. */
const POWER_Z = probit(0.8);

/** A gate's metric on both sides, over the cases that have it on both. */
export class Contrast {
  readonly strata: WeightedStratum[];
  readonly baseline: Measure;
  readonly current: Measure;
  /** Positive where the candidate is worse. */
  readonly drop: number;
  readonly tolerance: number;
  readonly #metric: Metric;
  #p: number | undefined;

  constructor(
    gate: Pick<Gate, "metric" | "check" | "tolerance" | "pairs">,
    batches: Batches,
    minAgreement?: number,
  ) {
    const { metric, check } = gate;
    const { kind, unit, ratio } = METRIC_RULES[metric];
    const strata: WeightedStratum[] = [];
    for (const { expectsPositive, before: then, now } of gate.pairs) {
      const [before, after] = [
        valuesOf(then, metric, check),
        valuesOf(inBatches(now, batches), metric, check),
      ];
      if (before.length === 0 || after.length === 0) continue;
      strata.push({ expectsPositive, before, after, weight: 0, variance: variance(before, after) });
    }
    const weightOf = weigher(metric, strata, ({ before, after }) => before.concat(after));
    for (const stratum of strata) stratum.weight = weightOf(stratum);

    const isDecided = (values: readonly number[]): boolean => sideOf(values, minAgreement) !== undefined;
    const decided = ratio
      ? strata.filter(({ before, after }) => isDecided(before) && isDecided(after))
      : strata;
    const measureOf = (side: keyof Stratum): Measure =>
      measure(
        metric,
        decided.map((one) => ({ expectsPositive: one.expectsPositive, values: one[side] })),
        minAgreement,
      );
    this.#metric = metric;
    this.strata = strata;
    this.baseline = measureOf("before");
    this.current = measureOf("after");
    const [was, is] = [this.baseline.value, this.current.value];
    this.drop = was === null || is === null ? 0 : kind === "quality" ? was - is : is - was;
    const relative = gate.tolerance * (was ?? 0);
    this.tolerance =
      unit === "ms"
        ? Math.max(LEAST_LATENCY_TOLERANCE_MS, relative)
        : unit === "usd"
          ? relative
          : gate.tolerance;
  }

  get isMeasured(): boolean {
    return this.baseline.value !== null && this.current.value !== null;
  }

  get isPastTolerance(): boolean {
    return exceeds(this.drop, this.tolerance);
  }

  /** The chance that sampling noise alone looks this bad. */
  get p(): number {
    const { kind, ratio } = METRIC_RULES[this.#metric];
    const negated = (values: readonly number[]): number[] => values.map((value) => -value);
    return (this.#p ??= ratio
      ? majorityTest(this.strata)
      : sumTest(
          kind === "quality"
            ? this.strata
            : this.strata.map(({ before, after }) => ({ before: negated(before), after: negated(after) })),
        ));
  }

  isSignificant(alpha: number): boolean {
    return this.isPastTolerance && this.p < alpha;
  }

  /** The drop that noise alone exceeds with the chance `alpha`, given `samples` a case; by default, those drawn. */
  reachOfNoise(alpha: number, samples?: number): number {
    let total = 0;
    for (const { weight, variance: own, before, after } of this.strata) {
      total += weight ** 2 * own * (1 / before.length + 1 / (samples ?? after.length));
    }
    return probit(1 - alpha) * Math.sqrt(total);
  }

  /** The smallest evenly spread drop that `samples` a case would catch at the level `alpha`. */
  smallestVisibleDrop(alpha: number, samples: number): number {
    return smallestVisibleDrop(this.strata, this.#metric, this.tolerance, alpha, samples);
  }
}

export function smallestVisibleDrop(
  strata: readonly Pick<WeightedStratum, "weight" | "variance" | "before">[],
  metric: Metric,
  tolerance: number,
  alpha: number,
  samples: number,
): number {
  const isShare = METRIC_RULES[metric].unit === "share";
  const total = (term: (baseline: number, own: number) => number): number =>
    sum(strata.map(({ weight, variance: own, before }) => weight ** 2 * term(before.length, own)));
  const steady = total((baseline, own) => own * (1 / baseline + 1 / samples));
  // A drop in a share brings noise of its own: a case that always passed now sometimes fails.
  const added = isShare ? total(() => 1 / samples) : 0;
  const addedToTest = isShare ? total((baseline) => 1 / baseline) : 0;
  const leverage = Math.max(1, sum(strata.map(({ weight }) => Math.abs(weight))));
  const z = probit(1 - alpha);
  let drop = tolerance;
  for (let step = 0; step < 25; step++) {
    const ofEachCase = Math.min(0.5, drop / leverage);
    const fresh = ofEachCase * (1 - ofEachCase);
    drop =
      Math.max(tolerance, z * Math.sqrt(steady + fresh * addedToTest)) +
      POWER_Z * Math.sqrt(steady + fresh * added);
  }
  return isShare ? Math.min(1, drop) : drop;
}

/** For a ratio such as precision, its slope at the cases' present shares. */
export function weigher<Case extends Pick<CaseValues, "expectsPositive">>(
  metric: Metric,
  cases: readonly Case[],
  valuesIn: (item: Case) => readonly number[],
): (item: Case) => number {
  const rule = METRIC_RULES[metric];
  if (!rule.ratio) return () => (rule.kind === "quality" ? 1 : -1) / cases.length;
  const matrix = confusionOf(
    metric,
    cases.map((item) => ({ expectsPositive: item.expectsPositive, values: valuesIn(item) })),
    mean,
  );
  const [hits, of] = rule.ratio(matrix);
  const slope = ([moreHits, moreOf]: [number, number]): number =>
    of > 0 ? (moreHits - (hits / of) * moreOf) / of : 0;
  const ofPositive = slope(
    rule.ratio({ truePositives: 1, falseNegatives: -1, falsePositives: 0, trueNegatives: 0 }),
  );
  const ofNegative = slope(
    rule.ratio({ truePositives: 0, falseNegatives: 0, falsePositives: 1, trueNegatives: -1 }),
  );
  return (item) => (countsAsPositive(metric, item) ? ofPositive : ofNegative);
}
