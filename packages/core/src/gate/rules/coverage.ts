/** The gate on how much was measured. Without it, a feature could look better by failing to answer. */
import { count, exceeds } from "../../common/numbers.ts";
import { percent, plural, quoteList } from "../../common/words.ts";
import { isContent, isUnusable } from "../../model/verdict.ts";
import { isInBatch } from "../../evidence/batches.ts";
import { lostShare } from "../../evidence/case-result.ts";
import type { SampleResult } from "../../evidence/records.ts";
import type { Rules } from "../../evidence/snapshot.ts";
import { isInBaseline, type Pair } from "../pairs.ts";
import { type Batching, type CoverageResult, oneMoreRound, roundsOf } from "../rule.ts";
import { CASES, COVERAGE, SIGNIFICANCE } from "../thresholds.ts";

export function hasAnswer(results: readonly SampleResult[]): boolean {
  return results.some((result) => isContent(result) && isInBatch(result, "both"));
}

/** Whether a case has no answer now, and its own baseline makes it improbable that this is bad luck. */
export function hasStoppedAnswering({ before, now }: Pair): boolean {
  if (hasAnswer(now)) return false;
  const lossRate = before.length > 0 ? 1 - count(before, isContent) / before.length : 0;
  return lossRate ** now.length < SIGNIFICANCE.strong || now.length === 0;
}

function hasOnlyErrors(results: readonly SampleResult[]): boolean {
  return results.length > 0 && !results.some((result) => isContent(result) || isUnusable(result));
}

function isTooMany(cases: number, of: number): boolean {
  return exceeds(cases, Math.min(CASES.few, COVERAGE.mostUnanswered * of));
}

/** `approved` counts the cases of the baseline, where there is one. */
export function coverageRule(
  pairs: readonly Pair[],
  limits: Rules["coverage"],
  batching: Batching,
  approved?: number,
): CoverageResult {
  const isCompared = approved !== undefined;
  const now = lostShare(pairs.map((pair) => pair.now));
  const before = lostShare(pairs.filter(isInBaseline).map((pair) => pair.before));
  const comparable = pairs.filter((pair) => hasAnswer(pair.before));
  const unanswered = comparable.filter(hasStoppedAnswering).map(({ id }) => id);
  const measured = count(comparable, (pair) => hasAnswer(pair.now));

  const problems: string[] = [];
  const limit = `the limit is ${percent(limits.maxLost)}`;
  const hasLostTooMuch = now.of === 0 || exceeds(now.share, limits.maxLost);
  if (hasLostTooMuch)
    problems.push(
      now.of === 0
        ? "no sample was drawn"
        : `${percent(now.share)} of samples gave no answer to grade (${limit})`,
    );
  const hasBaselineLostTooMuch = exceeds(before.share, limits.maxLost);
  if (hasBaselineLostTooMuch)
    problems.push(
      `${percent(before.share)} of the baseline's samples have no grade under today's checks (${limit})`,
    );
  const hasTooFewCases = isCompared && (hasBaselineLostTooMuch || measured < limits.minCases);
  if (isCompared && measured < limits.minCases && !hasLostTooMuch && !hasBaselineLostTooMuch) {
    problems.push(
      `only ${plural(measured, "case has", "cases have")} answers both in the baseline and now (${limits.minCases} are needed)`,
    );
  }
  if (isTooMany(unanswered.length, comparable.length)) {
    problems.push(
      `${plural(unanswered.length, "case")} had answers in the baseline and none now: ${quoteList(unanswered, 5)}`,
    );
  }

  // A new case has no baseline to fall from, but an error is no answer: it would otherwise pass without being graded.
  const ungraded = pairs.filter((pair) => !isInBaseline(pair) && hasOnlyErrors(pair.now)).map(({ id }) => id);
  if (isCompared && ungraded.length > 0 && !hasLostTooMuch) {
    problems.push(
      `${plural(ungraded.length, "new or edited case")} gave only errors, and no answer to grade: ${quoteList(ungraded, 5)}`,
    );
  }

  const unjudged = pairs
    .filter((pair) => !hasAnswer(pair.before) && pair.before.some(({ verdict }) => verdict === "unjudged"))
    .map(({ id }) => id);
  if (!hasBaselineLostTooMuch && isTooMany(unjudged.length, comparable.length + unjudged.length)) {
    problems.push(`the baseline's replies to ${quoteList(unjudged, 5)} could not be judged again`);
  }
  const uncompared = (approved ?? measured) - measured;
  if (problems.length === 0 && exceeds(uncompared, limits.maxLost * (approved ?? 0))) {
    problems.push(`${uncompared} of the ${approved} approved cases are no longer compared (${limit})`);
  }

  const { first } = roundsOf(pairs);
  const standardError = Math.sqrt((now.share * (1 - now.share)) / now.of);
  const isClear = hasLostTooMuch
    ? now.of >= COVERAGE.enoughSamples &&
      exceeds(now.share - COVERAGE.clearlyOver * standardError, limits.maxLost)
    : !exceeds(now.share + COVERAGE.clearlyUnder * standardError, limits.maxLost);
  return {
    baseline: before.of > 0 ? 1 - before.share : null,
    current: now.of > 0 ? 1 - now.share : null,
    problems,
    hasTooFewCases,
    hasLostTooMuch,
    needs:
      first < batching.samples && (batching.full || !isClear)
        ? oneMoreRound(pairs, 1, first, batching)
        : undefined,
  };
}
