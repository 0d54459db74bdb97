/** Whether more samples could still end in a red. This steers the cost and the power of a check, and raises no false alarm. */
import { exceeds, mean, sum } from "../../common/numbers.ts";
import type { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { EARLY_STOP, SIGNIFICANCE } from "../thresholds.ts";

export function isTooFewToStop(contrast: Contrast, rounds: number): boolean {
  const least = EARLY_STOP.least[contrast.comparesCases ? "preference" : "other"];
  return !contrast.isMeasured || (rounds < least.rounds && rounds * contrast.strata.length < least.samples);
}

/** Whether two whole batches could plausibly end red. A normal approximation is good enough for that. */
export function mayEndRed(contrast: Contrast, gate: Gate, samples: number): boolean {
  if (contrast.comparesCases) return contrast.p < SIGNIFICANCE.faint;
  const { strata, tolerance } = contrast;
  const critical = Math.max(tolerance, contrast.noiseAt(gate.alpha, 2 * samples));
  const isPassRate = gate.metric === "passRate";
  const rates = strata.map(({ before }) => mean(before));
  const emphases = isPassRate ? emphasesOf(rates) : [];

  let [plainDrop, weightedDrop, unknown] = [0, 0, 0];
  strata.forEach(({ weight, variance, after }, index) => {
    const [rate = 0, emphasis = 1] = [rates[index], emphases[index]];
    // A drop brings noise of its own, which the samples so far may not show: a lucky round has no failure at all.
    const unseen = isPassRate ? EARLY_STOP.unseenNoise * critical * rate : 0;
    plainDrop += weight * (rate - mean(after));
    weightedDrop += weight * emphasis * (rate - mean(after));
    unknown +=
      (weight * emphasis) ** 2 * (variance + unseen) * Math.max(0, 1 / after.length - 1 / (2 * samples));
  });
  const doubt = EARLY_STOP.doubt[gate.isMain ? "main" : "other"] * Math.sqrt(unknown);
  return exceeds(Math.max(plainDrop, weightedDrop + doubt), critical) || contrast.isSignificant(gate.alpha);
}

/**
 * How much each case counts. A failure of one that used to pass says more than a failure of one that always wavered.
 * The figures are scaled so that a drop spread over all cases keeps its size.
 */
function emphasesOf(rates: readonly number[]): number[] {
  const raw = rates.map((rate) => 1 / (EARLY_STOP.weightPole - rate));
  const scale = sum(rates) / sum(rates.map((rate, index) => rate * raw[index]!)) || 1;
  return raw.map((emphasis) => emphasis * scale);
}
