/** From a finished run to its comparison: the comparer's verdict, any doubts about it, and what a report shows beside it. */
import type { Change } from "../changes/changes.ts";
import { staleRunProblem } from "../changes/mismatch.ts";
import { count, exceeds } from "../common/numbers.ts";
import { askedIn } from "../evidence/case-story.ts";
import { asCounted, hasNewThresholds, type NamedEvidence } from "../evidence/compared.ts";
import { earlierReaderProblem } from "../evidence/earlier-reader.ts";
import { type Evidence, noEvidence } from "../evidence/evidence.ts";
import type { Run } from "../evidence/run.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import { joinSpending, noSpending } from "../evidence/tally.ts";
import { compareEvidence } from "../gate/compare.ts";
import { dropThatMustShow } from "../gate/precision.ts";
import { passRateGate, withProblem } from "../gate/result.ts";
import { confirmedDrops } from "../gate/standards/confirmed.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";
import type { Grading } from "../grading/grading.ts";
import { judgesInUse } from "../judges/judge.ts";
import { verdictCounts } from "../model/verdict.ts";
import { blockersOf } from "../session/session.ts";
import { unstoredLog } from "../session/unstored-log.ts";
import type { Comparison, Reference } from "./comparison.ts";
import { withoutCopies } from "./copied-replies.ts";
import { differencesOf, movedOperations, type Shift, shiftsOf } from "./differences.ts";
import { editedCodeProblem, judgesProblem, strictChecksProblem } from "./doubts.ts";
import { examplesOf } from "./examples.ts";
import { tallyPreferences } from "./preferences.ts";
import { withSlippedCases } from "./slipped-cases.ts";
import { sentChanges } from "../changes/sent-changes.ts";
import { idsOf } from "../common/values.ts";
import { isInBaseline } from "../gate/pairs.ts";

const DAY_MS = 86_400_000;

const UNSEEN_EDIT: Change = {
  kind: "checks",
  text: "The checks changed: a custom check grades the baseline's replies differently now, so something that it depends on was edited.",
};

export interface Sampled {
  run: Run;
  reference?: Reference;
  /** The reference's evidence and the run's, both under today's checks. */
  before?: Evidence;
  after: Evidence;
  /** Whether whole batches were asked for. */
  full?: boolean;
}

export async function conclude(
  grading: Grading,
  { run, reference, before, after, full }: Sampled,
): Promise<Comparison> {
  const { session } = grading;
  const { suite, today } = session;
  const approved = reference?.evidence;

  // What the gates say.
  const blockers = blockersOf(session, after, before);
  const standard = confirmedDrops(
    { today, before },
    {
      full,
      isBlocked: blockers.length > 0,
      hadOutage: run.status === "outage",
      canConfirm: run.header.kind === "check" && !run.header.replay,
    },
  );
  const decision = compareEvidence({ today, before, after }, standard);

  // What else differs. Verdicts that cannot be trusted are not shown as moves.
  const shown =
    blockers.length > 0 ? compareEvidence({ today, before, after: noEvidence(today) }, standard) : decision;
  const skipped = suite.skipped.map(({ id, skip = "" }) => ({ id, reason: skip }));
  const skippedIds = skipped.map(({ id }) => id);
  const differences = differencesOf(shown, { today, before: approved, after }, skippedIds);
  if (before?.regraded?.hasUnseenEdit) differences.changes.push(UNSEEN_EDIT);
  const isNewJudge = differences.changes.some(({ kind }) => kind === "judge");
  const rescored = rescoringShifts(today, approved, before, differences.changes);

  // Why a pass would not count. Two named runs are compared whatever has been edited since.
  const stale =
    (reference && !reference.hash ? undefined : staleRunProblem(run, session)) ??
    (approved && decision.statuses.outcome === "fail" ? earlierReaderProblem(approved, after) : undefined);
  const judging = joinSpending(
    before?.regraded?.judging ?? noSpending(),
    after.regraded?.judging ?? noSpending(),
  );
  const graded = approved && before && { approved, before, after };
  const tooStrict =
    rescored && !isNewJudge ? strictChecksProblem(rescored, withUnchanged(after, before!)) : undefined;
  let doubt = stale ?? tooStrict ?? (graded && editedCodeProblem(session, graded));
  if (graded && decision.statuses.outcome === "pass")
    doubt ??= await judgesProblem(grading, graded, isNewJudge, judging);
  const statuses = withProblem(withoutCopies(decision.statuses, run, { today, before, after }), doubt);

  // What a report shows.
  const { redact } = session.context.redactor;
  const items = new Map(suite.cases.map((item) => [item.id, item]));
  const moved = withSlippedCases(differences.moved, shown.pairs, statuses.gates).map((one) => ({
    ...one,
    asked: askedIn(items.get(one.id)!, suite, redact),
  }));
  const { smallestDrop = 0, tolerance = 0 } = passRateGate(statuses.gates) ?? {};
  const reused = count(decision.pairs, ({ isUnchanged }) => isUnchanged);
  const sent =
    approved?.sent &&
    after.sent &&
    sentChanges(
      suite,
      [approved.sent, after.sent],
      idsOf(decision.pairs.filter(isInBaseline)),
      differences.promptDiffs,
    );
  const unreferenced = statuses.outcome === "pass" ? "no-baseline" : statuses.outcome;
  return {
    ...statuses,
    // What an old run shows, good or bad, is not about today's feature.
    outcome: !reference ? unreferenced : stale ? "inconclusive" : statuses.outcome,
    stale,
    doubt,
    run,
    ...differences,
    moved,
    sent: sent && { ...sent, compared: sent.compared + reused },
    isBaselineUnobserved: (approved && !approved.sent && Boolean(after.sent?.cases.size)) || undefined,
    verdicts: verdictCounts(decision.pairs.flatMap(({ now, isUnchanged }) => (isUnchanged ? [] : now))),
    reused,
    operations: movedOperations(decision, approved),
    isTooNoisy: exceeds(smallestDrop, dropThatMustShow(tolerance)) || undefined,
    suite: suite.name,
    against: reference && {
      ...reference.about,
      ageDays: Math.max(0, Math.floor((session.now().getTime() - Date.parse(reference.about.at)) / DAY_MS)),
    },
    blockers,
    rescored,
    rescoringUsage: judging.calls > 0 ? judging : undefined,
    judges: judgesInUse(suite).map(({ name, oracle }) => ({ name, isAudited: oracle !== undefined })),
    skipped,
    examples: moved.length > 0 ? await examplesOf(moved, namedSides(today, before, after)) : [],
    preferences: await tallyPreferences(after.samples, grading.opponents),
    evidence: () => ({
      sides: namedSides(today, before, after),
      pairs: shown.pairs,
      today,
      before,
      after,
      redact,
      redactShown: session.context.redactor.redactShown,
      baseline: reference?.hash,
      isRegraded: rescored !== undefined || hasNewThresholds(today.cases, approved),
    }),
  };
}

/** Where the answer is known to be "cannot tell", no call is paid for and no run is stored. */
export function concludeUnsampled(
  grading: Grading,
  reference: Reference | undefined,
  blocker?: string,
): Promise<Comparison> {
  const run = unstoredLog(grading.session).finish({ end: "stopped-early" });
  return conclude(grading, {
    run,
    reference,
    before: reference?.evidence,
    after: { ...run.evidence, blocker },
  });
}

/** A baseline that could not be graded again has verdicts by other checks, and is left out. */
function namedSides({ cases }: Snapshot, before: Evidence | undefined, after: Evidence): NamedEvidence[] {
  const now = asCounted("Now", cases, after, "all");
  return before && !before.blocker ? [asCounted("Baseline", cases, before, "both"), now] : [now];
}

/** An unchanged case does today what it did in the baseline. */
function withUnchanged(after: Evidence, { results }: Evidence): Evidence {
  const unchanged = [...results].filter(([id]) => after.unchanged?.has(id));
  return { ...after, results: new Map([...after.results, ...unchanged]) };
}

/** How grading the baseline again moved its figures. An upgrade of stillgood that moved none is not worth telling. */
function rescoringShifts(
  today: Snapshot,
  approved: Evidence | undefined,
  regraded: Evidence | undefined,
  changes: readonly Change[],
): Shift[] | undefined {
  if (!regraded?.regraded) return undefined;
  const shifts = shiftsOf(compareEvidence({ today, before: approved, after: regraded }, pooledDrops()));
  const isNews =
    changes.some(({ kind }) => kind === "judge" || kind === "checks") ||
    shifts.some(({ before, after }) => exceeds(Math.abs((before ?? 0) - (after ?? 0)), 0));
  return isNews ? shifts : undefined;
}
