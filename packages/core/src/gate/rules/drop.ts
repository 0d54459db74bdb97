/** Whether a gate is worse than the baseline. A red takes a first batch and a fresh one. docs/gate.md gives the reasons. */
import { mean } from "../../common/numbers.ts";
import { isPassOrFail } from "../../evidence/metrics.ts";
import { churnIn } from "./churn.ts";
import { Contrast } from "../contrast.ts";
import { isTooFewToStop, mayEndRed } from "./early-stop.ts";
import type { Gate } from "../gates.ts";
import { inCommonRounds, isInBaseline, withOnlyChanged, withoutFirstRound } from "../pairs.ts";
import { smallestVisibleDrop } from "../precision.ts";
import { screen, type Screening } from "./screen.ts";
import { type Batching, type DropResult, oneMoreRound, roundsOf, type RuleResult } from "../rule.ts";
import { CASES, DROP, SCREEN, SIGNIFICANCE } from "../thresholds.ts";

export const SUSPECTED: RuleResult = { status: "inconclusive", reason: "suspected" };
const NOTHING_TO_MEASURE: RuleResult = { status: "inconclusive", reason: "nothing-to-measure" };

export function dropRule(gate: Gate, batching: Batching): DropResult {
  const pairs = gate.pairs.filter(isInBaseline);
  const { first } = roundsOf(pairs);
  if (first >= batching.samples) return onWholeBatches(gate, batching);

  const common = inCommonRounds(pairs, first);
  const isWarm = first > 1 && (gate.metric === "latency" || gate.metric === "cost");
  const contrast = new Contrast({ ...gate, pairs: isWarm ? withoutFirstRound(common) : common }, "first");
  const screening =
    batching.full || !contrast.isMeasured ? undefined : screenDrop(gate, contrast, first, batching.samples);
  if (screening?.finding === "green") {
    const explained = contrast.isPastTolerance && explainedByChurn(gate, (rest) => rest.isPastTolerance);
    return { status: "pass", ...explained, contrast };
  }
  if (screening?.finding === "moved") {
    // The other cases need no more samples. The same rules for red apply, with those counted as unchanged.
    const result = onWholeBatches({ ...gate, pairs: withOnlyChanged(pairs, screening.ids) }, batching);
    return result.status === "pass" && !result.needs ? { ...result, contrast } : result;
  }
  const needs = screening?.needs.length ? screening.needs : oneMoreRound(pairs, 1, first, batching);
  return { ...withoutMoreSamples(contrast, gate, false), needs, contrast };
}

function screenDrop(gate: Gate, contrast: Contrast, rounds: number, samples: number): Screening {
  const wholeRound: Screening = { finding: "open", needs: [] };
  if (!gate.isMain && isTooFewToStop(contrast, rounds)) return wholeRound;
  if (!isPassOrFail(gate.metric))
    return mayEndRed(contrast, gate, samples) ? wholeRound : { finding: "green" };
  const { strata, tolerance } = contrast;
  const oneCase = mean(strata.map(({ weight }) => Math.abs(weight)));
  const danger = {
    spread: smallestVisibleDrop(strata, gate, tolerance, 2 * samples),
    net: Math.max(tolerance + SCREEN.pastTolerance * oneCase, CASES.leastNetLoss * oneCase),
  };
  return screen(gate, danger, samples);
}

/** The rules for red, once every case has its first batch. */
function onWholeBatches(gate: Gate, batching: Batching): DropResult {
  const pairs = gate.pairs.filter(isInBaseline);
  const { fresh } = roundsOf(pairs);
  // Another gate may have drawn a fresh batch for some of these cases, because they looked bad.
  const contrast = new Contrast(gate, fresh > 0 ? "both" : "first");
  const settled =
    fresh === 0
      ? afterFirstBatch(contrast, gate, batching)
      : duringFreshBatch(contrast, gate, fresh, batching);
  if (settled) return { ...settled, contrast };
  return {
    ...withoutMoreSamples(contrast, gate, true),
    needs: oneMoreRound(pairs, 2, fresh, batching),
    contrast,
  };
}

// Each of the next two gives its result, or undefined where it takes another round.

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
