/** A pass only means that no drop was shown. Here a variant must show that it is as good, within a margin. */
import { exceeds, mean, sum } from "../common/numbers.ts";
import { isContent, isUnusable } from "../model/verdict.ts";
import { lostShare } from "../evidence/case-result.ts";
import { withUnusableAsWrong } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { crosses, measureGate, reachOf } from "./bound-rule.ts";
import { assessCollapses } from "./collapse-rule.ts";
import { Contrast, type WeightedStratum } from "./contrast.ts";
import { isRealDrop } from "./drop-rule.ts";
import { mayEndRed } from "./early-stop.ts";
import { type Gate, gatesFor, hasBound, isOverallScore } from "./gates.ts";
import type { Pair } from "./pairs.ts";
import type { GateResult } from "./result.ts";

export type VariantVerdict = "better" | "as-good" | "worse" | "unclear";

export interface Assessment {
  verdict: VariantVerdict;
  /** Whether another round could change it. */
  isOpen: boolean;
  /** The gate that fails, or that kept it from being shown. */
  gate?: Pick<Gate, "family" | "check"> & { metric: GateResult["metric"] };
}

export interface Race {
  rules: Rules;
  margin: number;
}

/** In standard errors. A variant is looked at after every round, so the first is above the usual 1.64. */
const SHOWN = { inRace: 2.2, onFreshSamples: 1.64 };
/** The winner gets enough fresh samples that the margin is this many standard errors. */
const MARGIN_ON_FRESH_SAMPLES = 3.7;
const ALPHA = { early: 0.002, gain: 0.005, promisingGain: 0.03 };
const LEAST_ROUNDS = 2;

export function mostRounds({ rules }: Race): number {
  return Math.max(10, 3 * rules.samples);
}

/** After so many rounds of samples. */
export function assessVariant(pairs: readonly Pair[], rounds: number, race: Race): Assessment {
  const { rules, margin } = race;
  const { samples } = rules;
  if (
    exceeds(
      lostShare(
        pairs.map(({ now }) => now),
        (result) => !isContent(result) && !isUnusable(result),
      ).share,
      rules.coverage.maxLost,
    )
  )
    return { verdict: "unclear", isOpen: false, gate: { metric: "coverage" } };
  const isLast = rounds >= mostRounds(race);
  const gates = gatesOn(pairs, rules);

  const failed = gates.find(
    ({ gate, contrast }) =>
      isRealDrop(contrast, { ...gate, alpha: isLast ? gate.alpha : Math.min(gate.alpha, ALPHA.early) }) ||
      crossesBound(gate, rounds >= samples ? 0 : -reachOf(gate)),
  );
  if (failed) return { verdict: "worse", isOpen: false, gate: failed.gate };
  const passRate = gates.find(({ gate }) => gate.isMain)?.gate;
  if (assessCollapses(pairs, { samples: rounds, full: false }, passRate).status === "fail")
    return { verdict: "worse", isOpen: false, gate: { metric: "collapses" } };

  const figures = gates.filter(({ gate }) => isHeldToMargin(gate));
  const unshown = figures.find(
    ({ gate, contrast }) =>
      !contrast.isMeasured || contrast.drop + SHOWN.inRace * errorAtMargin(contrast, gate, margin) >= margin,
  );
  if (unshown) {
    const { gate, contrast } = unshown;
    const isHopeless =
      rounds >= samples &&
      contrast.p > 0.1 &&
      contrast.drop -
        errorAtMargin(contrast, gate, margin) +
        SHOWN.inRace * errorAtMargin(contrast, gate, margin, mostRounds(race)) >=
        margin;
    return { verdict: "unclear", isOpen: !isLast && !isHopeless, gate };
  }
  const isInDoubt = ({ gate, contrast }: GateOn): boolean =>
    !gate.isMain &&
    contrast.isMeasured &&
    (rounds < samples
      ? mayEndRed(contrast, gate, samples) || crossesBound(gate, reachOf(gate))
      : isRealDrop(contrast, gate));
  const doubtful = gates.find(isInDoubt);
  if (doubtful || rounds < LEAST_ROUNDS) return { verdict: "unclear", isOpen: true, gate: doubtful?.gate };

  const gains = figures
    .map(({ gate }) => ({ ...gate, isReversed: true, alpha: ALPHA.gain }))
    .map((gate) => ({ gate, contrast: new Contrast(gate, "both") }));
  if (gains.some(({ gate, contrast }) => isRealDrop(contrast, gate)))
    return { verdict: "better", isOpen: false };
  return {
    verdict: "as-good",
    isOpen: rounds < samples && gains.some(({ contrast }) => contrast.isSignificant(ALPHA.promisingGain)),
  };
}

/** How many fresh rounds the winner is given. */
export function roundsToConfirm(pairs: readonly Pair[], race: Race): number {
  const figures = gatesOn(pairs, race.rules).filter(({ gate }) => isHeldToMargin(gate));
  const isEnough = (rounds: number): boolean =>
    figures.every(
      ({ gate, contrast }) =>
        MARGIN_ON_FRESH_SAMPLES * errorAtMargin(contrast, gate, race.margin, rounds) <= race.margin,
    );
  let rounds = race.rules.samples;
  while (rounds < mostRounds(race) && !isEnough(rounds)) rounds++;
  return rounds;
}

/** The winner was picked for its good samples, so the fresh ones must show it by themselves, or all must amply. */
export function isConfirmed(fresh: readonly Pair[], all: readonly Pair[], { rules, margin }: Race): boolean {
  const shows = (pairs: readonly Pair[], standardErrors: number): boolean =>
    gatesOn(pairs, rules).every(
      ({ gate, contrast }) =>
        !isHeldToMargin(gate) ||
        contrast.drop + standardErrors * errorAtMargin(contrast, gate, margin) < margin,
    );
  return shows(fresh, SHOWN.onFreshSamples) || (shows(fresh, 0) && shows(all, SHOWN.inRace + 0.3));
}

export function withUnusableCounted(pairs: readonly Pair[]): Pair[] {
  return pairs.map((pair) => ({
    ...pair,
    before: pair.before.map(withUnusableAsWrong),
    now: pair.now.map(withUnusableAsWrong),
  }));
}

interface GateOn {
  gate: Gate;
  contrast: Contrast;
}

function gatesOn(pairs: readonly Pair[], rules: Rules): GateOn[] {
  const strict = withUnusableCounted(pairs);
  return gatesFor(pairs, rules)
    .map((gate) => (gate.isMain ? { ...gate, pairs: strict, allPairs: strict } : gate))
    .map((gate) => ({ gate, contrast: new Contrast(gate, "both") }));
}

function isHeldToMargin(gate: Gate): boolean {
  return gate.isMain || isOverallScore(gate);
}

function crossesBound(gate: Gate, reach: number): boolean {
  const { value } = hasBound(gate) ? measureGate(gate, "both") : { value: null };
  return value !== null && crosses(gate, value, reach);
}

/** The standard error of the drop, were it as large as the margin: cases that never failed so far would then fail too. */
function errorAtMargin(
  { strata, drop }: Contrast,
  { isMain }: Gate,
  margin: number,
  rounds?: number,
): number {
  const unseen = isMain ? Math.max(0, margin - Math.max(0, drop)) : 0;
  const noiseOf = ({ weight, variance: own, before, after }: WeightedStratum): number =>
    weight ** 2 * (own / before.length + (own + unseen * mean(before) ** 2) / (rounds ?? after.length));
  return Math.sqrt(sum(strata.map(noiseOf)));
}
