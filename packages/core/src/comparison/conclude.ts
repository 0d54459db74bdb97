/** From two sides that are under the same checks to the comparison that reports show. */
import type { Change } from "../changes/changes.ts";
import { staleRunProblem } from "../changes/mismatch.ts";
import { exceeds } from "../common/numbers.ts";
import { findCause } from "../experiments/blame.ts";
import { blindComparerProblem } from "../experiments/blind-comparer.ts";
import { decide, type Decision } from "../gate/decide.ts";
import { type Pair, pairUp, resultsBeforeEdit } from "../gate/pairs.ts";
import { largestAcceptableBlindSpot } from "../gate/precision.ts";
import { passRateGate } from "../gate/result.ts";
import { judgesInUse } from "../judges/judge.ts";
import { reviewBlocker } from "../judges/reviews.ts";
import type { Aligned } from "../grading/alignment.ts";
import { askedIn } from "../evidence/case-story.ts";
import { type ComparedSide, comparedSide, hasNewThresholds } from "../evidence/compared.ts";
import { Grading } from "../grading/grading.ts";
import { measureResults } from "../evidence/metrics.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { Run } from "../evidence/run.ts";
import { unstoredLog } from "../session/unstored-log.ts";
import { blockersOf } from "../session/session.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import { joinSpending, noSpending, type Spending } from "../evidence/tally.ts";
import { isOverallPassRate } from "../suite/gate-config.ts";
import {
  type Comparison,
  differencesOf,
  movedOperations,
  type Shift,
  shiftsOf,
  verdictsIn,
  withCause,
} from "./comparison.ts";
import { examplesOf } from "./examples.ts";
import { lenientJudgeProblem } from "./lenient-judges.ts";
import { fallIn, inReportOrder, slipsBehindDrop } from "./movement.ts";
import { tallyPreferences } from "./preferences.ts";

const DAY_MS = 86_400_000;
const BLIND =
  "today's checks fail most of this run's replies and nearly all of the baseline's, so a drop could not show";

const UNSEEN_EDIT: Change = {
  kind: "checks",
  text: "The checks changed: a custom check grades the baseline's replies differently now, so something that it depends on was edited.",
};

/** What a run is held against. */
export interface Against {
  /** As it was approved. */
  evidence: Evidence;
  /** Set where it is another run, and not a baseline. */
  isRun?: boolean;
  /** A baseline's own. */
  hash?: string;
  about: Omit<NonNullable<Comparison["against"]>, "ageDays">;
}

interface Sides {
  run: Run;
  candidate: Aligned;
  against?: Against;
  baseline?: Aligned;
  full: boolean;
  /** Whether a failure is followed by experiments to find its cause. */
  seeksCause?: boolean;
  /** Whether the run was made some time ago. */
  isStored?: boolean;
}

export async function conclude(grading: Grading, sides: Sides): Promise<Comparison> {
  const { session } = grading;
  const { suite, today } = session;
  const { run, candidate, against, baseline, full } = sides;
  const { header } = run;
  const { awaitingReview } = run.evidence;
  const waiting = candidate.judging ? undefined : reviewBlocker(awaitingReview);
  const blockers = blockersOf(
    session,
    candidate.evidence.served,
    candidate.blocker,
    baseline?.blocker,
    waiting,
  );
  const pairs = pairUp(today.cases, baseline?.evidence, candidate.evidence);
  const skipped = suite.skipped.map(({ id, skip = "" }) => ({ id, reason: skip }));
  const shown = blockers.length > 0 ? pairs.map((pair) => ({ ...pair, now: [] })) : pairs;
  const differences = differencesOf(
    shown,
    today,
    against?.evidence,
    candidate.evidence,
    skipped.map(({ id }) => id),
  );
  if (baseline?.hasUnseenEdit) differences.changes.push(UNSEEN_EDIT);

  const isNewJudge = differences.changes.some(({ kind }) => kind === "judge");
  const rescored = rescoringShifts(
    sides,
    today,
    isNewJudge || differences.changes.some(({ kind }) => kind === "checks"),
  );
  const rescoringUsage = [baseline?.judging, candidate.judging].reduce<Spending>(
    (all, one) => (one ? joinSpending(all, one) : all),
    noSpending(),
  );
  // Two named runs are compared for their own sake, whatever has been edited since.
  const stale = against?.isRun ? undefined : staleRunProblem(run, today);
  const decideWith = (...doubts: (string | false | undefined)[]): Decision =>
    decide(
      {
        pairs,
        rules: today.config.rules,
        full,
        approved: against?.evidence.cases.length,
        beforeEdit: baseline && resultsBeforeEdit(today.cases, baseline.evidence),
        isBlocked: blockers.length > 0,
        hadOutage: run.status === "outage",
        doubts: doubts.filter((doubt) => typeof doubt === "string"),
      },
      header.kind === "check" && !header.replay,
    );
  let decision = decideWith(stale, rescored && !isNewJudge && isBlind(rescored, pairs) && BLIND);
  if (decision.outcome === "pass" && against && (isNewJudge || hasLostChecks(against.evidence, today))) {
    const lenient = await lenientJudgeProblem(
      grading,
      against.evidence,
      pairs,
      candidate.evidence.served,
      rescoringUsage,
    );
    if (lenient) decision = decideWith(lenient);
  }
  const blind = decision.outcome === "pass" && (await blindComparerProblem(grading, rescoringUsage));
  if (blind) decision = decideWith(blind);

  const open = decision.gates.find(
    ({ status, reason }) => status === "fail" || reason === "confirmed" || reason === "one-case",
  );
  const listed = new Set(differences.moved.map(({ id }) => id));
  const slipped = open
    ? slipsBehindDrop(
        shown.filter(({ id }) => !listed.has(id)),
        open,
      )
    : [];
  // Beside cases that fell far, slight falls are mostly noise, and are listed only where they weigh as much.
  const isSpread = fallIn(slipped) >= fallIn(differences.moved);
  const { redact } = session.context.redactor;
  const items = new Map(suite.cases.map((item) => [item.id, item]));
  const moved = inReportOrder([
    ...differences.moved,
    ...(open?.reason === "one-case" ? slipped.slice(0, listed.size > 0 ? 0 : 1) : isSpread ? slipped : []),
  ]).map((one) => ({ ...one, asked: askedIn(items.get(one.id)!, suite, redact) }));
  const compared = (): ComparedSide[] => comparedSides(sides, today);
  const main = passRateGate(decision.gates);
  const comparison: Comparison = {
    ...decision,
    // What an old run shows, good or bad, is not about today's feature.
    outcome: stale && against ? "inconclusive" : decision.outcome,
    stale,
    run,
    ...differences,
    moved,
    verdicts: verdictsIn(pairs),
    operations: movedOperations(pairs),
    isTooNoisy:
      exceeds(main?.smallestDrop ?? 0, largestAcceptableBlindSpot(main?.tolerance ?? 0)) || undefined,
    suite: suite.name,
    against: against && {
      ...against.about,
      ageDays: Math.max(0, Math.floor((session.now().getTime() - Date.parse(against.about.at)) / DAY_MS)),
    },
    blockers,
    rescored,
    rescoringUsage: rescoringUsage.calls > 0 ? rescoringUsage : undefined,
    judges: judgesInUse(suite).map(({ name, oracle }) => ({ name, isAudited: oracle !== undefined })),
    skipped,
    examples: moved.length > 0 ? await examplesOf(moved, compared()) : [],
    preferences: await tallyPreferences(candidate.evidence.samples, grading.opponents),
    evidence: () => ({
      sides: compared(),
      pairs: shown,
      today,
      served: candidate.evidence.served,
      redact,
      redactShown: session.context.redactor.redactShown,
      baseline: against?.hash,
      isRegraded: rescored !== undefined || hasNewThresholds(today.cases, against?.evidence),
    }),
  };
  if (!sides.seeksCause || !against || comparison.outcome !== "fail" || suite.target.readRecording)
    return comparison;
  const isOld = Boolean(sides.isStored || run.origin?.length);
  return withCause(
    comparison,
    await findCause(grading, against.evidence.config, pairs, decision.gates, isOld),
  );
}

/** A baseline that could not be graded again has verdicts by other checks, and is left out. */
function comparedSides({ baseline, candidate }: Sides, { cases }: Snapshot): ComparedSide[] {
  const now = comparedSide("Now", cases, candidate.evidence, "all");
  const isComparable = baseline && (baseline.judging || !baseline.blocker);
  return isComparable ? [comparedSide("Baseline", cases, baseline.evidence, "both"), now] : [now];
}

/** Where only our own way of grading changed, and no verdict with it, there is nothing to tell. */
function rescoringShifts(
  { against, baseline }: Sides,
  today: Snapshot,
  isRulerEdited: boolean,
): Shift[] | undefined {
  const shifts =
    baseline?.judging && shiftsOf(pairUp(today.cases, against?.evidence, baseline.evidence), today);
  return isRulerEdited ||
    shifts?.some(({ before, after }) => exceeds(Math.abs((before ?? 0) - (after ?? 0)), 0))
    ? shifts
    : undefined;
}

/** A first judge that takes the place of other checks is a change of ruler too. */
function hasLostChecks(approved: Evidence, today: Snapshot): boolean {
  return Object.entries(approved.config.checks).some(
    ([id, { type }]) => today.config.checks[id]?.type !== type,
  );
}

/** Whether new checks fail nearly all that was approved, so that nothing could fall, and the run is no better. */
function isBlind(rescored: readonly Shift[], pairs: readonly Pair[]): boolean {
  const passRate = rescored.find(isOverallPassRate);
  const [approved, today] = [passRate?.before ?? 0, passRate?.after ?? 1];
  const { value } = measureResults(
    "passRate",
    pairs.map(({ now }) => ({ results: now })),
  );
  return !exceeds(today, approved / 10) && exceeds(approved / 2, value ?? 1);
}

/** Where the answer is known to be "cannot tell", no call is paid for and no run is stored. */
export function concludeUnsampled(
  grading: Grading,
  against: Against | undefined,
  blocker?: string,
): Promise<Comparison> {
  const run = unstoredLog(grading.session).finish({ end: "stopped-early" });
  return conclude(grading, {
    run,
    candidate: { evidence: run.evidence, blocker },
    against,
    baseline: against,
    full: false,
  });
}

/** Whether a check is not green although nothing that we track has changed. */
export function isUnexplained({ outcome, promptDiffs, changes, cause }: Comparison): boolean {
  if (cause?.mayBeCode) return true;
  return outcome !== "pass" && promptDiffs.length === 0 && changes.every(({ kind }) => kind === "code");
}
