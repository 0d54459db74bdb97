import { existsSync } from "node:fs";
import pMap from "p-map";
import { approveAdditions, casesToAdd, NOTHING_TO_ADD_TO } from "../baseline/additions.ts";
import { approve } from "../baseline/approve.ts";
import { withBestRemembered } from "../baseline/best.ts";
import { sealed } from "../baseline/build.ts";
import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { givenUp, noteProblem } from "../baseline/given-up.ts";
import type { Migration } from "../baseline/migration.ts";
import {
  calibrationProblem,
  newJudgeProblem,
  promotionError,
  runsProblem,
  stopPromotionIf,
} from "../baseline/promotion-rules.ts";
import { judgeChanges } from "../changes/judge-changes.ts";
import { shown } from "../common/files.ts";
import { unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { withMetricName } from "../gate/metric-names.ts";
import { needsGradingAgain } from "../sampling/continuation.ts";
import { Grading } from "../grading/grading.ts";
import { matchedTo } from "../evidence/matching.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { threeRuns } from "./calibrate.ts";
import { type Options, withSession } from "./session.ts";
import { gradedAgain } from "./start-run.ts";
import { sessionAgainst } from "../baseline/reference.ts";

export interface PromoteOptions extends Options {
  /** Why this is approved. */
  note?: string;
  /** Who approves it. The baseline records that. */
  by?: string;
  /** The baseline to replace. Default: the one in the store. */
  previous?: Baseline;
  /** Default: those in the store. */
  migrations?: readonly Migration[];
  /** Gives the hashes of baselines that the new one supersedes and that a shallow checkout does not show. */
  ancestors?: () => Promise<string[]>;
}

/** Makes the median of these runs the baseline, or throws saying why not. */
export function promote(
  suite: Suite,
  runs: Run | readonly Run[],
  options: PromoteOptions = {},
): Promise<Baseline> {
  return withSession(suite, options, (session) => promoteIn(session, [runs].flat(), options));
}

/** `check` is a check of the same version. What its judges have said is not paid for again. */
export async function promoteIn(
  session: Session,
  given: readonly Run[],
  options: PromoteOptions,
  check?: Run,
): Promise<Baseline> {
  const { store, note, migrations = store?.loadMigrations() ?? [] } = options;
  stopPromotionIf(runsProblem(given, session));
  const runs = await withFinalVerdicts(session, store, given);
  const previous = options.previous ?? (await store?.replaceableBaseline());
  stopPromotionIf(unreadableProblem(previous, options));
  const approved = approve(session, session.today, runs, {
    note,
    previous,
    ancestors: await ancestorsOf(options),
  });
  const next = evidenceOf(approved);
  stopPromotionIf(newJudgeProblem(previous, next, migrations));

  const before = previous && matchedTo(session.today, evidenceOf(previous));
  // Under a new judge, comparing means judging the whole old baseline again. That is paid for only if no note is given.
  const isCompared = before && !(note?.trim() && judgeChanges(before, next).changes.length > 0);
  const oneRun =
    check?.header.baseline === previous?.hash && check ? check : runs.find(({ id }) => id === approved.run)!;
  const gaveUp = isCompared
    ? await givenUp(session, before, next, matchedTo(session.today, oneRun.evidence))
    : [];
  stopPromotionIf(noteProblem(gaveUp.map(withMetricName), note));

  const baseline = sealed({
    ...withBestRemembered(previous, approved),
    acceptedBy: options.by,
    gaveUp: gaveUp.length > 0 ? gaveUp : undefined,
  });
  await store?.saveBaseline(baseline);
  return baseline;
}

/** Calibrates only the new and edited cases into a baseline, and approves nothing else. */
export function promoteAdditions(
  suite: Suite,
  previous: Baseline | undefined,
  options: PromoteOptions = {},
): Promise<Baseline> {
  return withSession(suite, options, async (session) => {
    if (!previous) throw promotionError(NOTHING_TO_ADD_TO);
    return addCases(session, previous, options);
  });
}

export async function addCases(
  session: Session,
  previous: Baseline,
  options: PromoteOptions,
): Promise<Baseline> {
  const { store, note } = options;
  session.remembers = previous.remembers;
  const cases = casesToAdd(session, previous);
  const runs = await withFinalVerdicts(
    session,
    store,
    await threeRuns(sessionAgainst(session, previous), store, "addition", cases),
  );
  const baseline = approveAdditions(session, cases, runs, {
    note,
    previous,
    ancestors: await ancestorsOf(options),
  });
  await store?.saveBaseline(baseline);
  return baseline;
}

/** A conflicted or damaged baseline cannot be compared with, so replacing it always needs a note. */
export function unreadableProblem(
  previous: Baseline | undefined,
  { store, note }: PromoteOptions,
): string | undefined {
  return !previous && store && existsSync(store.baselinePath) && !note?.trim()
    ? `the current baseline has a merge conflict or is damaged, so the results cannot be compared with it. Restore ${quote(shown(store.baselinePath), 300)} from git, or replace it with \`--note "why"\`.`
    : undefined;
}

function withFinalVerdicts(session: Session, store: Store | undefined, runs: readonly Run[]): Promise<Run[]> {
  const grading = new Grading(session);
  const final = (run: Run): Run | Promise<Run> =>
    run.status === "complete" && needsGradingAgain(session, run) ? gradedAgain(grading, store, run) : run;
  return pMap(unique(runs), final, { concurrency: 1 });
}

async function ancestorsOf({ ancestors, store }: PromoteOptions): Promise<string[]> {
  return [...((await ancestors?.()) ?? []), ...(store?.ancestorHashes() ?? [])];
}

/** The runs of the latest calibration: what a bare `promote` approves. */
export async function latestCalibration(store: Store): Promise<Run[]> {
  const headers = await store.latestCalibrationHeaders();
  stopPromotionIf(calibrationProblem(headers, await store.replaceableBaseline()));
  return store.loadRuns(headers);
}

/** Refuses a baseline that could never reach CI, where every job would then be green for want of one. */
export function requireCommittable(store: Store): void {
  if (!store.ignoredBaselineFiles().includes(store.baselinePath)) return;
  const path = shown(store.baselinePath);
  throw promotionError(
    `git ignores ${quote(path, 300)}, so no other checkout would have the baseline. Find the rule with ${quote(`git check-ignore -v ${path}`, 400)}, remove it, and try again. Stored runs stay out of git without that rule.`,
  );
}
