/** The standard of `try`. That no drop shows is not enough: a variant must show that it is within a margin. */
import { mean, sum } from "../../common/numbers.ts";
import type { Rules } from "../../evidence/snapshot.ts";
import { Contrast, type WeightedStratum } from "../contrast.ts";
import { type Gate, gatesFor, isHeadlineGate } from "../gates.ts";
import { type Pair, withUnusableCounted } from "../pairs.ts";
import { roundsOf, type RuleResult, type Standard } from "../rule.ts";
import { crosses, measureGate, uncertaintyOf } from "../rules/bound.ts";
import { collapseRule } from "../rules/collapse.ts";
import { coverageRule } from "../rules/coverage.ts";
import { isRealDrop } from "../rules/drop.ts";
import { mayEndRed } from "../rules/early-stop.ts";
import { RACE, SIGNIFICANCE } from "../thresholds.ts";

export function withinMargin(margin: number): Standard {
  return (pairs, rules) => {
    const { samples } = rules;
    const rounds = roundsOf(pairs).first;
    const isLast = rounds >= mostRounds(rules);
    const needs = { cases: pairs, batch: 1, rounds: rounds + 1 } as const;
    const open: RuleResult = { status: "inconclusive", reason: "too-few-samples", needs };

    const judgeDrop = (gate: Gate, contrast: Contrast): RuleResult => {
      const alpha = isLast ? gate.alpha : Math.min(gate.alpha, SIGNIFICANCE.strong);
      if (isRealDrop(contrast, { ...gate, alpha })) return { status: "fail" };
      if (isHeadlineGate(gate) && !clearsMargin(contrast, gate, margin, RACE.shown)) {
        const isOver = isLast || (rounds >= samples && isHopeless(contrast, gate, margin, rules));
        return isOver ? { status: "inconclusive", reason: "margin-not-shown" } : open;
      }
      if (gate.isMain) return rounds < RACE.leastRounds ? open : { status: "pass" };
      const mayFail =
        contrast.isMeasured &&
        (rounds < samples ? mayEndRed(contrast, gate, samples) : isRealDrop(contrast, gate));
      return mayFail ? open : { status: "pass" };
    };

    const coverage = coverageRule(withUnusableCounted(pairs), { ...rules.coverage, minCases: 0 }, rules);
    return {
      // An outage must not make a variant look worse by its errors.
      gates: coverage.hasLostTooMuch ? [] : strictGates(pairs, rules),
      coverage,
      drop(gate) {
        const contrast = new Contrast(gate, "both");
        return { ...judgeDrop(gate, contrast), contrast };
      },
      bound(gate) {
        const measure = measureGate(gate, "both");
        const uncertainty = rounds < samples ? uncertaintyOf(gate) : 0;
        const isPast = (by: number): boolean => measure.value !== null && crosses(gate, measure.value, -by);
        if (isPast(uncertainty)) return { status: "fail", measure };
        return isPast(-uncertainty) ? { ...open, measure } : { status: "pass", measure };
      },
      gain(gate) {
        const reversed = { ...gate, isReversed: true, alpha: SIGNIFICANCE.strong };
        const contrast = new Contrast(reversed, "both");
        const isBetter = isRealDrop(contrast, reversed);
        const isOpen = !isBetter && rounds < samples && contrast.isSignificant(SIGNIFICANCE.promising);
        return { isBetter, needs: isOpen ? needs : undefined };
      },
      collapses(passRate) {
        const { status, collapsed, mended } = collapseRule(pairs, { samples: rounds }, passRate);
        return { status: status === "fail" ? "fail" : "pass", collapsed, mended };
      },
    };
  };
}

/** For the winner's fresh samples: it passes where it clears the margin by so many standard errors. */
export function marginCleared(margin: number, standardErrors: number): Standard {
  return (pairs, rules) => ({
    gates: strictGates(pairs, rules).filter(isHeadlineGate),
    drop(gate) {
      const contrast = new Contrast(gate, "both");
      return {
        status: clearsMargin(contrast, gate, margin, standardErrors) ? "pass" : "inconclusive",
        contrast,
      };
    },
  });
}

/** How many fresh rounds it takes to confirm a winner that is as noisy as these samples. */
export function roundsToConfirm(pairs: readonly Pair[], rules: Rules, margin: number): number {
  const gates = strictGates(pairs, rules).filter(isHeadlineGate);
  const contrasts = gates.map((gate) => ({ gate, contrast: new Contrast(gate, "both") }));
  const isEnough = (rounds: number): boolean =>
    contrasts.every(
      ({ gate, contrast }) => RACE.freshMargin * errorAtMargin(contrast, gate, margin, rounds) <= margin,
    );
  let rounds = rules.samples;
  while (rounds < mostRounds(rules) && !isEnough(rounds)) rounds++;
  return rounds;
}

function mostRounds({ samples }: Rules): number {
  return Math.max(RACE.most.rounds, RACE.most.batches * samples);
}

/** A variant's overall pass rate counts unusable replies as wrong, so that it cannot gain by them. */
function strictGates(pairs: readonly Pair[], rules: Rules): Gate[] {
  const strict = withUnusableCounted(pairs);
  return gatesFor(pairs, rules).map((gate) =>
    gate.isMain ? { ...gate, pairs: strict, allPairs: strict } : gate,
  );
}

function clearsMargin(contrast: Contrast, gate: Gate, margin: number, standardErrors: number): boolean {
  return (
    contrast.isMeasured && contrast.drop + standardErrors * errorAtMargin(contrast, gate, margin) < margin
  );
}

/** Whether the remaining rounds are unlikely to show either that the variant is worse or that it is within the margin. */
function isHopeless(contrast: Contrast, gate: Gate, margin: number, rules: Rules): boolean {
  const dropWithLuck = contrast.drop - errorAtMargin(contrast, gate, margin);
  return (
    contrast.p > SIGNIFICANCE.hint &&
    dropWithLuck + RACE.shown * errorAtMargin(contrast, gate, margin, mostRounds(rules)) >= margin
  );
}

/** The standard error that the drop would have if it were as large as the margin. Steady cases would then fail at times too. */
function errorAtMargin(
  { strata, drop }: Contrast,
  { isMain }: Gate,
  margin: number,
  rounds?: number,
): number {
  const unseen = isMain ? Math.max(0, margin - Math.max(0, drop)) : 0;
  const varianceOf = ({ weight, variance, before, after }: WeightedStratum): number =>
    weight ** 2 *
    (variance / before.length + (variance + unseen * mean(before) ** 2) / (rounds ?? after.length));
  return Math.sqrt(sum(strata.map(varianceOf)));
}
