/** How two sides differ, apart from what the gates say: their cases, prompts, settings and figures. */
import { type Change, checkChanges, promptDiffsBetween, targetChanges } from "../changes/changes.ts";
import { judgeChanges } from "../changes/judge-changes.ts";
import { ruleChanges, skipChanges } from "../changes/rule-changes.ts";
import type { TextDiff } from "../changes/text-diff.ts";
import { idsOf } from "../common/values.ts";
import { plannedIn } from "../evidence/batches.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { isUndecided } from "../evidence/run.ts";
import type { Decision, Sides } from "../gate/compare.ts";
import { Contrast } from "../gate/contrast.ts";
import { type CaseScore, type MovedCase, scoreOf } from "../gate/moved-cases.ts";
import { isInBaseline, type Pair } from "../gate/pairs.ts";
import { REPORTING, SIGNIFICANCE } from "../gate/thresholds.ts";
import { isShownOnlyWhenOpen, type Metric } from "../suite/gate-config.ts";

export interface Differences {
  cases: Record<"worse" | "better" | "undecided" | "added" | "removed" | "edited" | "skipped", string[]>;
  moved: MovedCase[];
  /** New and edited cases, which are not compared. */
  notInBaseline: (CaseScore & { id: string })[];
  promptDiffs: TextDiff[];
  judgeDiffs: TextDiff[];
  changes: Change[];
}

/** One metric on two sides. */
export interface Shift {
  metric: Metric;
  family?: string;
  check?: string;
  before: number | null;
  after: number | null;
}

/** `before` is as it was approved, so that changed checks and judges show. */
export function differencesOf(
  { pairs, moved }: Decision,
  { today, before, after }: Sides,
  skipped: readonly string[] = [],
): Differences {
  const { rules } = today.config;
  const known = new Set(idsOf(before?.cases ?? []));
  const present = new Set([...idsOf(pairs), ...skipped]);
  const notInBaseline = before ? pairs.filter((pair) => !isInBaseline(pair)) : [];
  const judged = before && judgeChanges(before, { ...after, ...today });
  return {
    cases: {
      worse: idsOf(moved.filter(({ kind }) => kind === "collapsed" || kind === "worse")),
      better: idsOf(moved.filter(({ kind }) => kind === "better")),
      undecided: idsOf(
        pairs.filter(({ now }) => now.length > 0 && isUndecided(now, rules.samples, rules.minAgreement)),
      ),
      added: idsOf(notInBaseline).filter((id) => !known.has(id)),
      removed: [...known].filter((id) => !present.has(id)),
      skipped: skipped.filter((id) => known.has(id)),
      edited: idsOf(notInBaseline).filter((id) => known.has(id)),
    },
    moved,
    notInBaseline: notInBaseline.map(({ id, now }) => ({ id, ...scoreOf(now) })),
    promptDiffs: before ? promptDiffsBetween(before, after) : [],
    judgeDiffs: judged?.diffs ?? [],
    changes: judged
      ? [
          ...judged.changes,
          ...targetChanges(before, after),
          ...checkChanges(before, today),
          ...ruleChanges(before, today),
          ...skipChanges(skipped.filter((id) => known.has(id))),
        ]
      : [],
  };
}

/** Each gated metric on both sides, with no verdict on it. */
export function shiftsOf({ statuses }: Decision): Shift[] {
  return statuses.gates.flatMap((gate) => {
    const { metric, family, check, baseline, current } = gate;
    if (metric === "collapses" || metric === "coverage" || isShownOnlyWhenOpen(gate)) return [];
    return { metric, family: family ?? undefined, check, before: baseline, after: current };
  });
}

/** Cost and latency, where they moved beyond noise and far enough to be worth telling. */
export function movedOperations({ pairs }: Decision, approved: Evidence | undefined): Shift[] {
  const { leastMove } = REPORTING;
  return (["cost", "latency"] as const).flatMap((metric) => {
    const contrast = new Contrast({ metric, tolerance: 0, pairs }, "both");
    const [before, after] = [contrast.baseline.value, contrast.current.value];
    const least = Math.max(leastMove[metric] * (before ?? 0), metric === "latency" ? leastMove.latencyMs : 0);
    if (!approved || Math.abs(contrast.drop) <= Math.max(least, contrast.noiseAt(SIGNIFICANCE.strong)))
      return [];
    const isOnlyCold =
      contrast.drop > 0 &&
      startsOfRuns(pairs, approved).some(
        (start) => new Contrast({ metric, tolerance: 0, pairs: start }, "both").drop <= least,
      );
    return isOnlyCold ? [] : { metric, before, after };
  });
}

/**
 * First calls meet cold connections and caches, and a check that stops early makes few others. So for each run of the
 * baseline, this gives the pairs with only as many of that run's first samples as the check has.
 */
function startsOfRuns(pairs: readonly Pair[], { results, config }: Evidence): Pair[][] {
  const { samples } = config.rules;
  const planned = pairs.map(({ id }) => (results.get(id) ?? []).filter(({ extra }) => !extra));
  const runs = Math.ceil(planned.reduce((most, { length }) => Math.max(most, length), 0) / samples);
  return Array.from({ length: runs }, (_, run) =>
    pairs.map((pair, index) => {
      const size = isInBaseline(pair) ? Math.min(samples, plannedIn(pair.now, 1)) : 0;
      return { ...pair, before: planned[index]!.slice(run * samples, run * samples + size) };
    }),
  );
}
