import { inBatches } from "../evidence/batches.ts";
import { resultsUnder } from "../evidence/compared.ts";
import { costedLike } from "../evidence/earlier-reader.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Labelled } from "../evidence/majority-metrics.ts";
import { withoutIdsOf } from "../evidence/matching.ts";
import { type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import type { CaseEntry } from "../evidence/snapshot.ts";
import { isMadeUpId } from "../suite/cases.ts";

/** One of today's cases, with its samples on both sides. */
export interface Pair extends Labelled {
  id: string;
  family?: string;
  /** Empty for a case that is not in the baseline, or whose input was edited since. */
  before: readonly SampleResult[];
  now: readonly SampleResult[];
  /** Set where the case counts as exactly unchanged. `now` then repeats `before`, and it is never sampled. */
  isUnchanged?: boolean;
}

export function pairUp(
  today: readonly CaseEntry[],
  baseline: Evidence | undefined,
  candidate: Evidence,
): Pair[] {
  const [before, now] = [resultsUnder(baseline), resultsUnder(candidate)];
  return today.map((entry) => {
    const pair = {
      id: entry.id,
      family: entry.family,
      expectsPositive: entry.positive,
      label: entry.label,
      before: inBatches(before(entry), "both"),
      now: costedLike(baseline, now(entry)),
    };
    return candidate.unchanged?.has(entry.id) && isInBaseline(pair) ? asUnchanged(pair) : pair;
  });
}

function asUnchanged(pair: Pair): Pair {
  return { ...pair, now: pair.before, isUnchanged: true };
}

/** For each case whose input was edited, its results on the old one. Cases without ids of their own are matched in order. */
export function resultsBeforeEdit(
  today: readonly CaseEntry[],
  baseline: Evidence,
): Map<string, readonly SampleResult[]> {
  const [gone, come] = [withoutIdsOf(today, baseline.cases), withoutIdsOf(baseline.cases, today)].map(
    (cases) => cases.map(({ id }) => id).filter(isMadeUpId),
  );
  const formerIds = new Map(come!.map((id, index) => [id, gone![index]]));
  const inputs = new Map(baseline.cases.map(({ id, input }) => [id, input]));
  return new Map(
    today.flatMap(({ id, input }) => {
      const results = inputs.get(id) === input ? undefined : baseline.results.get(formerIds.get(id) ?? id);
      return results ? [[id, inBatches(results, "both")] as const] : [];
    }),
  );
}

export function isInBaseline({ before }: Pair): boolean {
  return before.length > 0;
}

/** The suite as if only these cases could have changed. The others still count towards its size, but add no noise. */
export function withOnlyChanged(pairs: readonly Pair[], ids: ReadonlySet<string>): Pair[] {
  return pairs.map((pair) => (ids.has(pair.id) ? pair : asUnchanged(pair)));
}

/**
 * Only the rounds that all of these cases have had. Further samples went to the cases that had looked bad, and would
 * make a mean read high.
 */
export function inCommonRounds(pairs: readonly Pair[], rounds: number): readonly Pair[] {
  return pairs.map((pair) => {
    if (pair.now.length <= rounds || pair.isUnchanged) return pair;
    let planned = 0;
    return {
      ...pair,
      now: pair.now.filter(({ batch, extra }) => batch === 1 && (extra || planned++ < rounds)),
    };
  });
}

/** A case's first call meets cold connections and caches, so it is slower and dearer than most of the baseline's. */
export function withoutFirstRound(pairs: readonly Pair[]): Pair[] {
  return pairs.map((pair) => (pair.isUnchanged ? pair : { ...pair, now: pair.now.slice(1) }));
}

export function withUnusableCounted(pairs: readonly Pair[]): Pair[] {
  return pairs.map((pair) => ({
    ...pair,
    before: pair.before.map(withUnusableAsWrong),
    now: pair.now.map(withUnusableAsWrong),
  }));
}
