/** A gain beyond noise is news: unless it is approved, it can be lost again without a red. */
import { Contrast } from "./contrast.ts";
import { isRealDrop } from "./drop-rule.ts";
import type { Gate } from "./gates.ts";
import { isInBaseline } from "./pairs.ts";
import { oneMoreRound, type Policy, roundsOf, type SamplesNeeded } from "./rule.ts";

const ALPHA = 0.001;
/** A gain that is this unlikely to be noise is worth another round, to be sure. */
const PROMISING = 0.02;

export function assessGain(gate: Gate, policy: Policy): { isBetter: boolean; needs?: SamplesNeeded } {
  const reversed = { ...gate, isReversed: true, alpha: ALPHA };
  const contrast = new Contrast(reversed, "first");
  if (!contrast.isSignificant(PROMISING)) return { isBetter: false };
  const pairs = gate.pairs.filter(isInBaseline);
  const { first } = roundsOf(pairs);
  const isOpen = contrast.p >= ALPHA && first < policy.samples;
  return {
    isBetter: isRealDrop(contrast, reversed),
    needs: isOpen ? oneMoreRound(pairs, 1, first, policy) : undefined,
  };
}
