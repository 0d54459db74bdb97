/** A gain beyond noise is worth telling: until it is approved, it can be lost again without a red. */
import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { inCommonRounds, isInBaseline } from "../pairs.ts";
import { type Batching, type GainResult, oneMoreRound, roundsOf } from "../rule.ts";
import { SIGNIFICANCE } from "../thresholds.ts";
import { isRealDrop } from "./drop.ts";

export function gainRule(gate: Gate, batching: Batching): GainResult {
  const reversed = { ...gate, isReversed: true, alpha: SIGNIFICANCE.strong };
  const pairs = gate.pairs.filter(isInBaseline);
  const { first } = roundsOf(pairs);
  const contrast = new Contrast({ ...reversed, pairs: inCommonRounds(pairs, first) }, "first");
  if (!contrast.isSignificant(SIGNIFICANCE.promising)) return { isBetter: false };
  const isOpen = contrast.p >= reversed.alpha && first < batching.samples;
  return {
    isBetter: isRealDrop(contrast, reversed),
    needs: isOpen ? oneMoreRound(pairs, 1, first, batching) : undefined,
  };
}
