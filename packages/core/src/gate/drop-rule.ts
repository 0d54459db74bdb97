/** "Worse than the baseline": green early, red twice. docs/gate.md gives the reasons and the benchmark. */
import { churnIn } from "./churn.ts";
import { Contrast, type ContrastOf } from "./contrast.ts";
import { isTooFewToStop, mayEndRed } from "./early-stop.ts";
import type { Gate } from "./gates.ts";
import { isInBaseline } from "./pairs.ts";
import { oneMoreRound, type Policy, roundsOf, type RuleResult } from "./rule.ts";

/** Each batch must show the drop at this level by itself, and both together at the gate's own. */
const BATCH_ALPHA = 0.1;
/** To be red before the fresh batch is whole, or beside churn with no fresh batch, the evidence must be this much stronger. */
const STRICTER = 0.1;
/** Where no fresh batch can be had, only this much evidence is red. */
export const OVERWHELMING = 0.0003;

export const SUSPECTED: RuleResult = { status: "inconclusive", reason: "suspected" };
const NOTHING_TO_MEASURE: RuleResult = { status: "inconclusive", reason: "nothing-to-measure" };

export function assessDrop(gate: Gate, policy: Policy): RuleResult & { contrast: Contrast } {
  const pairs = gate.pairs.filter(isInBaseline);
  const rounds = roundsOf(pairs);
  // Another gate may have drawn a fresh batch for some of these cases, because they looked bad.
  const contrast = new Contrast(gate, rounds.fresh > 0 ? "both" : "first");
  const hasFirstBatch = rounds.first >= policy.samples;

  const settled = !hasFirstBatch
    ? duringFirstBatch(contrast, gate, rounds.first, policy)
    : rounds.fresh === 0
      ? afterFirstBatch(contrast, gate, policy)
      : duringFreshBatch(contrast, gate, rounds.fresh, policy);
  if (settled) return { ...settled, contrast };
  const needs = hasFirstBatch
    ? oneMoreRound(pairs, 2, rounds.fresh, policy)
    : oneMoreRound(pairs, 1, rounds.first, policy);
  return { ...withoutMoreSamples(contrast, gate, hasFirstBatch), needs, contrast };
}

// Each stage gives its result, or undefined where it takes another round.

function duringFirstBatch(
  contrast: Contrast,
  gate: Gate,
  rounds: number,
  policy: Policy,
): RuleResult | undefined {
  const goesOn =
    policy.full || isTooFewToStop(contrast, gate, rounds) || mayEndRed(contrast, gate, policy.samples);
  return goesOn ? undefined : { status: "pass" };
}

function afterFirstBatch(contrast: Contrast, gate: Gate, policy: Policy): RuleResult | undefined {
  if (!contrast.isMeasured) return NOTHING_TO_MEASURE;
  if (!mayEndRed(contrast, gate, policy.samples) || contrast.p >= BATCH_ALPHA) return { status: "pass" };
  return explainedByChurn(gate, (rest) => mayEndRed(rest, gate, policy.samples) && rest.p < BATCH_ALPHA);
}

function duringFreshBatch(
  both: Contrast,
  gate: Gate,
  rounds: number,
  policy: Policy,
): RuleResult | undefined {
  if (!both.isMeasured) return NOTHING_TO_MEASURE;
  const first = new Contrast(gate, "first");
  const fresh = new Contrast(gate, "fresh");
  const isWhole = rounds >= policy.samples;
  const strictness = isWhole ? 1 : STRICTER;

  const hasRepeated =
    fresh.isSignificant(BATCH_ALPHA * strictness) && both.isSignificant(gate.alpha * strictness);
  const isRed = hasRepeated && first.p < BATCH_ALPHA;
  const explained = isRed
    ? explainedByChurn(gate, (rest) => rest.isSignificant(gate.alpha * strictness))
    : undefined;
  if (isRed && !explained) return { status: "fail", reason: "confirmed" };
  if (!isWhole && mayEndRed(both, gate, policy.samples) && first.p < BATCH_ALPHA) return undefined;
  // Cases that gave no fresh answer have not shown that their drop is gone.
  if (fresh.strata.length < first.strata.length && isRealDrop(both, gate)) return SUSPECTED;
  return (
    explained ?? { status: "pass", reason: first.isSignificant(gate.alpha) ? "did-not-repeat" : undefined }
  );
}

function withoutMoreSamples(contrast: Contrast, gate: Gate, hasFirstBatch: boolean): RuleResult {
  if (isRealDrop(contrast, { ...gate, alpha: Math.min(OVERWHELMING, gate.alpha) }))
    return { status: "fail", reason: "overwhelming" };
  if (isRealDrop(contrast, gate)) return SUSPECTED;
  return hasFirstBatch ? { status: "pass" } : { status: "inconclusive", reason: "too-few-samples" };
}

/** Past the tolerance, beyond noise, and more than one case or a reshuffle. */
export function isRealDrop(contrast: Contrast, gate: Gate & ContrastOf): boolean {
  return (
    contrast.isSignificant(gate.alpha) &&
    !explainedByChurn(gate, (rest) => rest.isSignificant(gate.alpha * STRICTER))
  );
}

/** A pass, where the cases that clearly moved are no more than churn, and the others do not show the drop. */
function explainedByChurn(gate: Gate, showsDrop: (rest: Contrast) => boolean): RuleResult | undefined {
  const churn = churnIn(gate);
  return churn && !showsDrop(churn.rest) ? { status: "pass", reason: churn.reason } : undefined;
}
