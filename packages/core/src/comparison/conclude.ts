/** From two sides that are under the same checks to the comparison that reports show. */
import { judgeChanges } from "../changes/judge-changes.ts";
import { staleRun } from "../changes/mismatch.ts";
import { exceeds } from "../common/numbers.ts";
import { decide } from "../gate/decide.ts";
import { type Pair, pairUp } from "../gate/pairs.ts";
import { judgesInUse } from "../judges/judge.ts";
import { reviewBlocker } from "../judges/reviews.ts";
import { measureResults } from "../run/metrics.ts";
import type { Aligned } from "../run/rescoring.ts";
import { type Evidence, Run, RunLog } from "../run/run.ts";
import { blockersOf, type Session } from "../run/session.ts";
import { isOverallPassRate } from "../suite/gate-config.ts";
import { type Comparison, differencesOf, type Shift, shiftsOf } from "./comparison.ts";
import { examplesOf } from "./examples.ts";

const DAY_MS = 86_400_000;
const BLIND =
  "today's checks fail most of this run's replies and nearly all of the baseline's, which then guards nothing";

/** What a run is held against. */
export interface Against {
  /** As it was approved. */
  evidence: Evidence;
  about: Omit<NonNullable<Comparison["against"]>, "ageDays">;
}

interface Sides {
  run: Run;
  candidate: Aligned;
  against?: Against;
  baseline?: Aligned;
  full: boolean;
}

export async function conclude(
  session: Session,
  { run, candidate, against, baseline, full }: Sides,
): Promise<Comparison> {
  const { suite, today } = session;
  const { header, awaitingReview } = run.evidence;
  const waiting = candidate.judging ? undefined : reviewBlocker(awaitingReview);
  const pairs = pairUp(today.cases, baseline?.evidence, candidate.evidence);
  const rescored =
    baseline?.judging && shiftsOf(pairUp(today.cases, against?.evidence, baseline.evidence), today);
  const isNewJudge =
    against &&
    judgeChanges(against.evidence, { ...today, served: candidate.evidence.served }).changes.length > 0;
  const blockers = blockersOf(
    session,
    candidate.evidence.served,
    candidate.blocker,
    baseline?.blocker,
    waiting,
  );
  const situation = {
    pairs,
    rules: today.config.rules,
    full,
    hasBaseline: against !== undefined,
    isBlocked: blockers.length > 0,
    hadOutage: run.status === "outage",
    doubt: rescored && !isNewJudge && isBlind(rescored, pairs) ? BLIND : undefined,
  };
  const decision = decide(situation, header.kind === "check" && !header.replay);

  const skipped = suite.skipped.map(({ id, skip = "" }) => ({ id, reason: skip }));
  const shown = blockers.length > 0 ? pairs.map((pair) => ({ ...pair, now: [] })) : pairs;
  const differences = differencesOf(
    shown,
    today,
    against?.evidence,
    candidate.evidence,
    skipped.map(({ id }) => id),
  );
  differences.changes.unshift(...staleRun(run, today));
  return {
    ...decision,
    run,
    ...differences,
    suite: suite.name,
    against: against && {
      ...against.about,
      ageDays: Math.max(0, Math.floor((session.now().getTime() - Date.parse(against.about.at)) / DAY_MS)),
    },
    blockers,
    rescored,
    rescoringUsage: baseline?.judging,
    judges: judgesInUse(suite).map(({ name, oracle }) => ({ name, isAudited: oracle !== undefined })),
    skipped,
    examples: await examplesOf(differences.moved, against?.evidence.samples, run.evidence.samples),
  };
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
  session: Session,
  against: Against | undefined,
  blocker?: string,
): Promise<Comparison> {
  const createdAt = session.now().toISOString();
  const header = {
    format: 1,
    id: "none",
    source: "none",
    kind: "check",
    suite: session.suite.name,
    createdAt,
  } as const;
  const run = new RunLog(header, session.today).finish({ end: "stopped-early" });
  return conclude(session, {
    run,
    candidate: { evidence: run.evidence, blocker },
    against,
    baseline: against,
    full: false,
  });
}

/** Whether a check is not green although nothing that we track has changed. */
export function isUnexplained({ outcome, promptDiffs, changes }: Comparison): boolean {
  return outcome !== "pass" && promptDiffs.length + changes.length === 0;
}
