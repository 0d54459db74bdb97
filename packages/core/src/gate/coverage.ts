/** The gate on how much was measured. Without it, a feature could look better by failing to answer. */
import { count, exceeds } from "../common/numbers.ts";
import { percent, plural, quoteList } from "../common/words.ts";
import { isContent } from "../model/verdict.ts";
import { isInBatch } from "../evidence/batches.ts";
import { lostShare } from "../evidence/case-result.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { FEW_CASES } from "./collapse-rule.ts";
import { isInBaseline, type Pair } from "./pairs.ts";
import { oneMoreRound, type Policy, roundsOf, type SamplesNeeded } from "./rule.ts";

const MOST_VANISHED = 0.02;
const IMPROBABLE = 0.001;
/** Fewer samples than this say little about the share that is lost. */
const ENOUGH_SAMPLES = 50;

export interface Coverage {
  /** The shares of planned samples that are content. */
  baseline: number | null;
  current: number | null;
  /** Why it does not hold. Empty where it does. */
  problems: string[];
  /** Too few cases are on both sides for a comparison. */
  isTooNarrow: boolean;
  /** Too much is lost for any figure on quality. */
  isTooThin: boolean;
  needs?: SamplesNeeded;
}

export function hasContent(results: readonly SampleResult[]): boolean {
  return results.some((result) => isContent(result) && isInBatch(result, "both"));
}

/** Whether a case has no answer now, and its own baseline makes it improbable that this is bad luck. */
export function hasVanished({ before, now }: Pair): boolean {
  if (hasContent(now)) return false;
  const lossRate = before.length > 0 ? 1 - count(before, isContent) / before.length : 0;
  return lossRate ** now.length < IMPROBABLE || now.length === 0;
}

function isTooMany(cases: number, of: number): boolean {
  return exceeds(cases, Math.min(FEW_CASES, MOST_VANISHED * of));
}

/** `approved` counts the cases of the baseline, where there is one. */
export function assessCoverage(
  pairs: readonly Pair[],
  limits: Rules["coverage"],
  policy: Policy,
  approved: number | undefined,
): Coverage {
  const isCompared = approved !== undefined;
  const now = lostShare(pairs.map((pair) => pair.now));
  const before = lostShare(pairs.filter(isInBaseline).map((pair) => pair.before));
  const comparable = pairs.filter((pair) => hasContent(pair.before));
  const vanished = comparable.filter(hasVanished).map(({ id }) => id);
  const measured = count(comparable, (pair) => hasContent(pair.now));

  const problems: string[] = [];
  const limit = `the limit is ${percent(limits.maxLost)}`;
  const isTooThin = now.of === 0 || exceeds(now.share, limits.maxLost);
  if (isTooThin)
    problems.push(
      now.of === 0
        ? "no sample was drawn"
        : `${percent(now.share)} of samples gave no answer to grade (${limit})`,
    );
  const isBaselineThin = exceeds(before.share, limits.maxLost);
  if (isBaselineThin)
    problems.push(
      `${percent(before.share)} of the baseline's samples have no grade under today's checks (${limit})`,
    );
  const isTooNarrow = isCompared && (isBaselineThin || measured < limits.minCases);
  if (isCompared && measured < limits.minCases && !isTooThin && !isBaselineThin) {
    problems.push(
      `only ${plural(measured, "case has", "cases have")} answers both in the baseline and now (${limits.minCases} are needed)`,
    );
  }
  if (isTooMany(vanished.length, comparable.length)) {
    problems.push(
      `${plural(vanished.length, "case")} had answers in the baseline and none now: ${quoteList(vanished, 5)}`,
    );
  }

  const unjudged = pairs
    .filter((pair) => !hasContent(pair.before) && pair.before.some(({ verdict }) => verdict === "unjudged"))
    .map(({ id }) => id);
  if (!isBaselineThin && isTooMany(unjudged.length, comparable.length + unjudged.length)) {
    problems.push(`the baseline's replies to ${quoteList(unjudged, 5)} could not be judged again`);
  }
  const uncompared = (approved ?? measured) - measured;
  if (problems.length === 0 && exceeds(uncompared, limits.maxLost * (approved ?? 0))) {
    problems.push(`${uncompared} of the ${approved} approved cases are no longer compared (${limit})`);
  }

  const { first } = roundsOf(pairs);
  const standardError = Math.sqrt((now.share * (1 - now.share)) / now.of);
  const isClear = isTooThin
    ? now.of >= ENOUGH_SAMPLES && exceeds(now.share - 3 * standardError, limits.maxLost)
    : !exceeds(now.share + 2 * standardError, limits.maxLost);
  return {
    baseline: before.of > 0 ? 1 - before.share : null,
    current: now.of > 0 ? 1 - now.share : null,
    problems,
    isTooNarrow,
    isTooThin,
    needs:
      first < policy.samples && (policy.full || !isClear) ? oneMoreRound(pairs, 1, first, policy) : undefined,
  };
}
