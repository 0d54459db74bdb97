import { probit } from "simple-statistics";
import { exceeds, mean, variance } from "../common/numbers.ts";
import { type Batches, inBatches } from "../evidence/batches.ts";
import type { CaseValues, Labelled, Measure } from "../evidence/majority-metrics.ts";
import { measure, METRIC_RULES, sideOf, valuesOf, weigher } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import { lapseTest, majorityTest, sumTest } from "../statistics/permutation.ts";
import { negated, type Stratum } from "../statistics/strata.ts";
import { isOverallPassRate } from "../suite/gate-config.ts";
import type { Gate } from "./gates.ts";
import { type Pair, withUnusableCounted } from "./pairs.ts";
import type { GateResult } from "./result.ts";
import { DROP } from "./thresholds.ts";

export interface WeightedStratum extends Stratum, Labelled {
  id: string;
  /** How much better the metric gets as this case's mean rises by one. */
  weight: number;
  /** Of its samples on both sides together. */
  variance: number;
}

export interface ContrastOf extends Pick<
  Gate,
  "metric" | "check" | "tolerance" | "pairs" | "minAgreement" | "isReversed" | "isThin"
> {
  /** Set to count each sample, even for a metric whose gate counts each case once. */
  isBySample?: boolean;
}

/** A gate's metric on both sides, over the cases that have it on both. */
export class Contrast {
  /** The cases that could have changed. Unchanged ones count in both figures, and add no noise. */
  readonly strata: WeightedStratum[] = [];
  readonly baseline: Measure;
  readonly current: Measure;
  /** Positive where the later side is worse. */
  readonly drop: number;
  readonly tolerance: number;
  /** How many cases it covers, unchanged ones included. */
  readonly size: number;
  readonly comparesCases: boolean;
  readonly #isByMajority: boolean;
  readonly #test: typeof sumTest;
  #p: number | undefined;

  constructor(of: ContrastOf, batches: Batches) {
    const { metric, check, tolerance, pairs, minAgreement, isReversed, isThin, isBySample } = of;
    const { kind, unit, majority, hasLongTail } = METRIC_RULES[metric];
    const comparesCases = Boolean(METRIC_RULES[metric].comparesCases) && !isBySample;
    const valuesIn = (results: readonly SampleResult[]): number[] => {
      const values = valuesOf(results, metric, check);
      if (comparesCases && values.length > 0) return [mean(values)];
      return hasLongTail ? values.map(Math.log1p) : values;
    };
    const isDecided = (values: readonly number[]): boolean =>
      !majority || sideOf(values, minAgreement) !== undefined;
    const [then, now]: [CaseValues[], CaseValues[]] = [[], []];
    const counted: (Labelled & { values: readonly number[] })[] = [];
    for (const pair of pairs) {
      const { id, expectsPositive, label, isUnchanged } = pair;
      const drawn = isUnchanged ? pair.before : inBatches(pair.now, batches);
      const [before, after] = [valuesIn(pair.before), valuesIn(drawn)];
      if (before.length === 0 || after.length === 0) continue;
      counted.push({ expectsPositive, label, values: majority ? before.concat(after) : [] });
      if (!isUnchanged)
        this.strata.push({
          id,
          expectsPositive,
          label,
          before,
          after,
          weight: 0,
          variance: variance(before, after),
        });
      if (!isDecided(before) || !isDecided(after)) continue;
      then.push({ expectsPositive, label, values: before, results: pair.before });
      now.push({ expectsPositive, label, values: after, results: drawn });
    }

    const measureOf = (cases: readonly CaseValues[]): Measure => {
      const measured = measure(metric, cases, minAgreement);
      return hasLongTail && measured.value !== null ? { value: Math.expm1(measured.value) } : measured;
    };
    this.baseline = measureOf(then);
    this.current = measureOf(now);
    const [was, is] = [this.baseline.value, this.current.value];
    const direction = isReversed ? -1 : 1;
    this.drop = was === null || is === null ? 0 : direction * (kind === "quality" ? was - is : is - was);
    const relative = tolerance * (was ?? 0);
    this.tolerance =
      unit === "ms" ? Math.max(DROP.leastLatencyMs, relative) : unit === "usd" ? relative : tolerance;

    const weightOf = weigher(metric, counted);
    // A small step in a logarithm is that share of the value itself.
    const scale = direction * (hasLongTail ? (was ?? 0) + 1 : 1);
    for (const stratum of this.strata) stratum.weight = scale * weightOf(stratum);
    this.size = counted.length;
    this.comparesCases = comparesCases;
    this.#isByMajority = majority !== undefined;
    this.#test = isThin && !comparesCases ? lapseTest : sumTest;
  }

  get isMeasured(): boolean {
    return this.baseline.value !== null && this.current.value !== null;
  }

  get isPastTolerance(): boolean {
    return exceeds(this.drop, this.tolerance);
  }

  /** The chance that sampling noise alone looks this bad. */
  get p(): number {
    return (this.#p ??= this.#isByMajority
      ? majorityTest(this.strata)
      : this.#test((this.comparesCases ? this.strata.map(squared) : this.strata).map(higherIsBetter)));
  }

  /** The same chance, by the test that is better at a drop spread thinly over the cases. */
  get pOfThinDrop(): number {
    return lapseTest(this.cases);
  }

  /** Each case's values, turned so that higher is always better. */
  get cases(): WeightedStratum[] {
    return this.strata.map(higherIsBetter);
  }

  isSignificant(alpha: number): boolean {
    return this.isPastTolerance && this.p < alpha;
  }

  /** The drop that noise alone exceeds with the chance `alpha`, given `samples` a case; by default, those drawn. */
  noiseAt(alpha: number, samples?: number): number {
    let total = 0;
    for (const { weight, variance: own, before, after } of this.strata) {
      total +=
        weight ** 2 *
        own *
        (1 / before.length + 1 / ((this.comparesCases ? undefined : samples) ?? after.length));
    }
    return probit(1 - alpha) * Math.sqrt(total);
  }
}

/** Squares a case's change, because one that loses every comparison says far more than two that lose narrowly. */
function squared(stratum: WeightedStratum): WeightedStratum {
  const change = stratum.after[0]! - stratum.before[0]!;
  return { ...stratum, before: [0], after: [change * Math.abs(change)] };
}

/** A case's values, negated where a higher one is worse. */
function higherIsBetter(stratum: WeightedStratum): WeightedStratum {
  return stratum.weight >= 0 ? stratum : negated(stratum);
}

/** The figure that each sample gives for a gate. Gates that go by majority or by a count rest on the pass rate. */
export function metricBehind({
  metric,
  check,
}: Pick<GateResult, "metric" | "check">): Pick<Gate, "metric" | "check"> {
  return metric === "collapses" || metric === "coverage" || METRIC_RULES[metric].majority
    ? { metric: "passRate" }
    : { metric, check };
}

/** Counts every sample behind a gate, with no tolerance, and unusable replies as wrong. It suits a few chosen cases. */
export function sampleContrast(pairs: readonly Pair[], gate: Pick<GateResult, "metric" | "check">): Contrast {
  const metric = metricBehind(gate);
  const counted = isOverallPassRate(metric) ? withUnusableCounted(pairs) : pairs;
  return new Contrast({ ...metric, tolerance: 0, pairs: counted, isBySample: true }, "all");
}
