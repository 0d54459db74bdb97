/** When to stop sampling. This only steers the cost and the power of a check: it cannot raise a false alarm. */
import { exceeds, mean, sum } from "../common/numbers.ts";
import { Contrast } from "./contrast.ts";
import type { Gate } from "./gates.ts";

/** Sampling goes on while the drop is within this many standard errors of ending red. */
const DOUBT = { main: 1, other: 0.25 };
/** These two were set on the benchmark. */
const [STRESS_POLE, UNSEEN_NOISE] = [1.3, 0.6];
/** A few cases can hide a large drop in one lucky round, so they are given more rounds, up to a point. */
const LEAST = {
  main: { samples: 40, rounds: 2 },
  other: { samples: 16, rounds: 3 },
  byCase: { samples: 150, rounds: 3 },
};
/** Where each case counts once, more samples can still sharpen a drop that is this likely to be noise. */
const BY_CASE_ALPHA = 0.4;

export function isTooFewToStop(contrast: Contrast, gate: Gate, rounds: number): boolean {
  const least = contrast.comparesCases ? LEAST.byCase : gate.isMain ? LEAST.main : LEAST.other;
  return !contrast.isMeasured || (rounds < least.rounds && rounds * contrast.strata.length < least.samples);
}

/** Whether two whole batches could plausibly end red. A normal curve will do for that. */
export function mayEndRed(contrast: Contrast, gate: Gate, samples: number): boolean {
  if (contrast.comparesCases) return contrast.p < BY_CASE_ALPHA;
  const { strata, tolerance } = contrast;
  const critical = Math.max(tolerance, contrast.reachOfNoise(gate.alpha, 2 * samples));
  const isPassRate = gate.metric === "passRate";
  const rates = strata.map(({ before }) => mean(before));
  const stresses = isPassRate ? stressesOf(rates) : [];

  let [plainDrop, stressedDrop, unknown] = [0, 0, 0];
  strata.forEach(({ weight, variance, after }, index) => {
    const [rate = 0, stress = 1] = [rates[index], stresses[index]];
    // A drop brings noise of its own, which the samples so far may not show: a lucky round has no failure at all.
    const unseen = isPassRate ? UNSEEN_NOISE * critical * rate : 0;
    plainDrop += weight * (rate - mean(after));
    stressedDrop += weight * stress * (rate - mean(after));
    unknown +=
      (weight * stress) ** 2 * (variance + unseen) * Math.max(0, 1 / after.length - 1 / (2 * samples));
  });
  const doubt = (gate.isMain ? DOUBT.main : DOUBT.other) * Math.sqrt(unknown);
  return exceeds(Math.max(plainDrop, stressedDrop + doubt), critical) || contrast.isSignificant(gate.alpha);
}

/**
 * A failure of a case that used to pass says more than the ups and downs of one that never settled.
 * The stresses are scaled so that a drop spread over all cases keeps its size.
 */
function stressesOf(rates: readonly number[]): number[] {
  const raw = rates.map((rate) => 1 / (STRESS_POLE - rate));
  const scale = sum(rates) / sum(rates.map((rate, index) => rate * raw[index]!)) || 1;
  return raw.map((stress) => stress * scale);
}
