/** "Worse than the baseline": green early, red twice. docs/gate.md gives the reasons and the benchmark. */
import { exceeds, mean, sum } from "../common/numbers.ts";
import { Contrast } from "./contrast.ts";
import type { Gate } from "./gates.ts";
import { isGuarded } from "./pairs.ts";
import { oneMoreRound, type Policy, roundsOf, type Standing } from "./standing.ts";

/** Each batch must show the drop at this level by itself, and both together at the gate's own. */
const BATCH_ALPHA = 0.1;
/** To be red before the fresh batch is whole, the evidence must be this much stronger. */
const EARLY_RED_FACTOR = 0.1;
/** Where no fresh batch can be had, only this much evidence is red. */
const OVERWHELMING = 0.0003;
/** Sampling goes on while the drop is within this many standard errors of ending red. */
const DOUBT = { main: 1, other: 0.25 };
/** These two only steer when to stop, and were set on the benchmark. Neither can raise a false alarm. */
const [STRESS_POLE, UNSEEN_NOISE] = [1.3, 0.6];
/** A few cases can hide a large drop in one lucky round, so they are given more rounds, up to a point. */
const LEAST = { main: { samples: 40, rounds: 2 }, other: { samples: 16, rounds: 3 } };

export function judgeDrop(gate: Gate, policy: Policy): Standing & { contrast: Contrast } {
  const { samples, minAgreement } = policy;
  const pairs = gate.pairs.filter(isGuarded);
  const rounds = roundsOf(pairs);
  const isConfirming = rounds.fresh > 0;
  const contrast = new Contrast(gate, isConfirming ? "both" : "first", minAgreement);
  const settled = (standing: Standing) => ({ ...standing, contrast });
  const open = (batch: 1 | 2, done: number) => ({
    ...withoutMoreSamples(contrast, gate, rounds.first >= samples),
    want: oneMoreRound(pairs, batch, done, policy),
    contrast,
  });

  if (rounds.first < samples) {
    const least = gate.isMain ? LEAST.main : LEAST.other;
    const isThin = rounds.first < least.rounds && rounds.first * contrast.strata.length < least.samples;
    const goesOn = policy.full || isThin || !contrast.isMeasured || mayEndRed(contrast, gate, samples);
    return goesOn ? open(1, rounds.first) : settled({ status: "pass" });
  }
  if (!contrast.isMeasured) return settled({ status: "inconclusive", cause: "nothing-to-measure" });
  if (!isConfirming) {
    const isSuspect = mayEndRed(contrast, gate, samples) && contrast.p < BATCH_ALPHA;
    return isSuspect ? open(2, 0) : settled({ status: "pass" });
  }

  const [first, fresh] = [
    new Contrast(gate, "first", minAgreement),
    new Contrast(gate, "fresh", minAgreement),
  ];
  const factor = rounds.fresh < samples ? EARLY_RED_FACTOR : 1;
  if (
    fresh.isSignificant(BATCH_ALPHA * factor) &&
    contrast.isSignificant(gate.alpha * factor) &&
    first.p < BATCH_ALPHA
  ) {
    return settled({ status: "fail", cause: "confirmed" });
  }
  const mayRepeat = rounds.fresh < samples && mayEndRed(contrast, gate, samples) && first.p < BATCH_ALPHA;
  if (mayRepeat) return open(2, rounds.fresh);
  // Cases that gave no fresh answer have not shown that their drop is gone.
  if (fresh.strata.length < first.strata.length && contrast.isSignificant(gate.alpha))
    return settled({ status: "inconclusive", cause: "suspected" });
  return settled({ status: "pass", cause: first.isSignificant(gate.alpha) ? "did-not-repeat" : undefined });
}

function withoutMoreSamples(contrast: Contrast, gate: Gate, hasFirstBatch: boolean): Standing {
  if (contrast.isSignificant(Math.min(OVERWHELMING, gate.alpha)))
    return { status: "fail", cause: "overwhelming" };
  if (contrast.isSignificant(gate.alpha)) return { status: "inconclusive", cause: "suspected" };
  return hasFirstBatch ? { status: "pass" } : { status: "inconclusive", cause: "too-few-samples" };
}

/** Whether two whole batches could plausibly end red. It only steers sampling, so a normal curve will do. */
function mayEndRed(contrast: Contrast, gate: Gate, samples: number): boolean {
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
