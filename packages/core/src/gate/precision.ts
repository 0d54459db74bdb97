/** How much a gate's figures can be trusted. */
import { probit } from "simple-statistics";
import { exceeds, mean, sum, variance } from "../common/numbers.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import { fallOf } from "../statistics/strata.ts";
import { studentQuantile } from "../statistics/student.ts";
import type { Metric } from "../suite/gate-config.ts";
import type { Contrast, WeightedStratum } from "./contrast.ts";
import type { Gate } from "./gates.ts";
import { POWER } from "./thresholds.ts";

type Sized = Pick<WeightedStratum, "weight" | "variance" | "before">;

/** The smallest drop, spread evenly over the cases, that `samples` a case would catch four times in five. */
export function smallestVisibleDrop(
  strata: readonly Sized[],
  { metric, alpha, isMain }: Pick<Gate, "metric" | "alpha" | "isMain">,
  tolerance: number,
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
  // The drop and its own noise depend on each other, so this iterates. It starts above zero, or it would stay there on a steady suite.
  let drop = Math.max(tolerance, 0.01);
  for (let step = 0; step < 25; step++) {
    const ofEachCase = Math.min(0.5, drop / leverage);
    const fresh = ofEachCase * (1 - ofEachCase);
    drop =
      Math.max(tolerance, z * Math.sqrt(steady + fresh * addedToTest)) +
      POWER.margin[isMain ? "main" : "other"] * Math.sqrt(steady + fresh * added);
  }
  return isShare ? Math.min(1, drop) : drop;
}

/** A suite that would miss a drop of this size is too noisy to gate. */
export function dropThatMustShow(tolerance: number): number {
  return Math.max(POWER.usefulDrop, POWER.overTolerance * tolerance);
}

/** The 95% interval of the current figure: where it would lie with many more samples of the same cases. */
export function intervalOf({ strata, current }: Contrast, metric: Metric): [number, number] | undefined {
  if (current.value === null) return undefined;
  const { unit } = METRIC_RULES[metric];
  const isBounded = unit === "share" || unit === "score";
  // One failure in a case that always passed says more of its noise than all the passes before it.
  const noiseOf = ({ variance: own, before, after }: WeightedStratum): number =>
    variance(before) === 0 ? (mean(before) - mean(after)) ** 2 : own;
  const noise = sum(strata.map((one) => (one.weight ** 2 * noiseOf(one)) / one.after.length));
  // As in Wilson's interval, samples that all agree still leave some doubt.
  const unseen = unit === "share" ? 2 / sum(strata.map(({ after }) => after.length)) ** 2 : 0;
  const reach = 1.96 * Math.sqrt(noise + unseen);
  return [Math.max(0, current.value - reach), Math.min(isBounded ? 1 : Infinity, current.value + reach)];
}

/**
 * The 95% interval of the change on other cases like these. A gate asks only whether these cases fell. Where this
 * interval holds zero, the feature as a whole may not have. Metrics that are no mean over cases have none.
 */
export function changeAcrossCases(
  { strata, size, drop }: Contrast,
  metric: Metric,
): [number, number] | undefined {
  const { majority, hasLongTail } = METRIC_RULES[metric];
  if (majority || hasLongTail || size < 2 || !exceeds(Math.abs(drop), 0)) return undefined;
  const changes = [...strata.map((one) => -fallOf(one)), ...Array<number>(size - strata.length).fill(0)];
  const reach = studentQuantile(0.975, size - 1) * Math.sqrt(variance(changes) / size);
  return [mean(changes) - reach, mean(changes) + reach];
}
