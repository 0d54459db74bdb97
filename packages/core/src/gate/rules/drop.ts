/** Whether a gate is worse than the baseline. A red takes a first batch and a fresh one. docs/gate.md gives the reasons. */
import { churnIn } from "./churn.ts";
import { Contrast } from "../contrast.ts";
import { isTooFewToStop, mayEndRed } from "./early-stop.ts";
import type { Gate } from "../gates.ts";
import { isInBaseline } from "../pairs.ts";
import { type Batching, type DropResult, oneMoreRound, roundsOf, type RuleResult } from "../rule.ts";
import { DROP, SIGNIFICANCE } from "../thresholds.ts";

export const SUSPECTED: RuleResult = { status: "inconclusive", reason: "suspected" };
const NOTHING_TO_MEASURE: RuleResult = { status: "inconclusive", reason: "nothing-to-measure" };

export function dropRule(gate: Gate, batching: Batching): DropResult {
  const pairs = gate.pairs.filter(isInBaseline);
  const rounds = roundsOf(pairs);
  // Another gate may have drawn a fresh batch for some of these cases, because they looked bad.
  const contrast = new Contrast(gate, rounds.fresh > 0 ? "both" : "first");
  const hasFirstBatch = rounds.first >= batching.samples;

  const settled = !hasFirstBatch
    ? duringFirstBatch(contrast, gate, rounds.first, batching)
    : rounds.fresh === 0
      ? afterFirstBatch(contrast, gate, batching)
      : duringFreshBatch(contrast, gate, rounds.fresh, batching);
  if (settled) return { ...settled, contrast };
  const needs = hasFirstBatch
    ? oneMoreRound(pairs, 2, rounds.fresh, batching)
    : oneMoreRound(pairs, 1, rounds.first, batching);
  return { ...withoutMoreSamples(contrast, gate, hasFirstBatch), needs, contrast };
}

// Each stage gives its result, or undefined where it takes another round.

function duringFirstBatch(
  contrast: Contrast,
  gate: Gate,
  rounds: number,
  batching: Batching,
): RuleResult | undefined {
  const goesOn =
    batching.full || isTooFewToStop(contrast, gate, rounds) || mayEndRed(contrast, gate, batching.samples);
  return goesOn ? undefined : { status: "pass" };
}

function afterFirstBatch(contrast: Contrast, gate: Gate, batching: Batching): RuleResult | undefined {
  if (!contrast.isMeasured) return NOTHING_TO_MEASURE;
  if (!mayEndRed(contrast, gate, batching.samples) || contrast.p >= SIGNIFICANCE.hint)
    return { status: "pass" };
  return explainedByChurn(
    gate,
    (rest) => mayEndRed(rest, gate, batching.samples) && rest.p < SIGNIFICANCE.hint,
  );
}

function duringFreshBatch(
  both: Contrast,
  gate: Gate,
  rounds: number,
  batching: Batching,
): RuleResult | undefined {
  if (!both.isMeasured) return NOTHING_TO_MEASURE;
  const first = new Contrast(gate, "first");
  const fresh = new Contrast(gate, "fresh");
  const isWhole = rounds >= batching.samples;
  const strictness = isWhole ? 1 : DROP.stricter;

  const hasRepeated =
    fresh.isSignificant(SIGNIFICANCE.hint * strictness) && both.isSignificant(gate.alpha * strictness);
  const isRed = hasRepeated && first.p < SIGNIFICANCE.hint;
  const explained = isRed
    ? explainedByChurn(gate, (rest) => rest.isSignificant(gate.alpha * strictness))
    : undefined;
  if (isRed && !explained) return { status: "fail", reason: "confirmed" };
  if (!isWhole && mayEndRed(both, gate, batching.samples) && first.p < SIGNIFICANCE.hint) return undefined;
  // Cases that gave no fresh answer have not shown that their drop is gone.
  if (fresh.strata.length < first.strata.length && isRealDrop(both, gate)) return SUSPECTED;
  return (
    explained ?? { status: "pass", reason: first.isSignificant(gate.alpha) ? "did-not-repeat" : undefined }
  );
}

function withoutMoreSamples(contrast: Contrast, gate: Gate, hasFirstBatch: boolean): RuleResult {
  if (isRealDrop(contrast, { ...gate, alpha: Math.min(SIGNIFICANCE.overwhelming, gate.alpha) }))
    return { status: "fail", reason: "overwhelming" };
  if (isRealDrop(contrast, gate)) return SUSPECTED;
  return hasFirstBatch ? { status: "pass" } : { status: "inconclusive", reason: "too-few-samples" };
}

/** Past the tolerance, beyond noise, and not explained by one case or by churn. */
export function isRealDrop(contrast: Contrast, gate: Gate): boolean {
  return (
    contrast.isSignificant(gate.alpha) &&
    !explainedByChurn(gate, (rest) => rest.isSignificant(gate.alpha * DROP.stricter))
  );
}

/** A pass, where the cases that clearly moved are no more than churn, and the others do not show the drop. */
function explainedByChurn(gate: Gate, showsDrop: (rest: Contrast) => boolean): RuleResult | undefined {
  const churn = churnIn(gate);
  return churn && !showsDrop(churn.rest) ? { status: "pass", reason: churn.reason } : undefined;
}
