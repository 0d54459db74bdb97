/** `accept`: refuse what can be refused for free, draw the samples that are missing, and approve them. */
import type { Acceptance } from "../baseline/acceptance.ts";
import { hasOnlyAdditions } from "../baseline/additions.ts";
import { servedIn } from "../baseline/build.ts";
import type { Baseline } from "../baseline/format.ts";
import { noteProblem } from "../baseline/given-up.ts";
import { measureMigration } from "../baseline/measure-migration.ts";
import { moveBetween } from "../baseline/move.ts";
import { evidenceProblem, newJudgeProblem, stopPromotionIf } from "../baseline/promotion-rules.ts";
import { isSameFeature, mismatchOf } from "../changes/mismatch.ts";
import { exceeds } from "../common/numbers.ts";
import { idsOf } from "../common/values.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { lostShare } from "../evidence/case-result.ts";
import { type Evidence, noEvidence } from "../evidence/evidence.ts";
import type { Run } from "../evidence/run.ts";
import { compareEvidence } from "../gate/compare.ts";
import { type GateResult, isPastBound } from "../gate/result.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";
import type { Audit } from "../judges/audit.ts";
import { outdatedAudits } from "../judges/routing.ts";
import { isContent } from "../model/verdict.ts";
import { gateFigures } from "../report/headline.ts";
import { tooFewCases } from "../sampling/plan.ts";
import { isRecent } from "../sampling/top-up.ts";
import { Budget } from "../session/budget.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../suite/suite.ts";
import { renewAudits } from "./audit.ts";
import { calibrateIn, type CalibrateOptions } from "./calibrate.ts";
import { compareStored } from "./compare.ts";
import { addCases, promoteIn, type PromoteOptions, unreadableProblem } from "./promote.ts";
import { withSession } from "./session.ts";
import { keptOf } from "./reuse.ts";

export interface AcceptOptions extends PromoteOptions, Pick<CalibrateOptions, "from" | "onRun"> {
  /**
   * For the Action, where nobody can run another command and no earlier check is stored. Any
   * audit or migration note that is due is made too. It needs a store and a note.
   */
  isUnattended?: boolean;
  /** Keeps the baseline's samples of the unchanged cases. Default: only after a check that found such cases. */
  reuse?: boolean;
}

/** Makes today's behaviour the baseline, and pays only for the samples that are still missing. */
export async function accept(suite: Suite, given: AcceptOptions = {}): Promise<Acceptance> {
  const budget = given.budget ?? new Budget(given.maxCost);
  const drawnBefore = budget.drawn;
  stopPromotionIf(tooFewCases(suite));
  const previous = given.previous ?? (await given.store?.replaceableBaseline());
  stopPromotionIf(unreadableProblem(previous, given));
  const options = { ...given, budget, previous };

  const audits: Audit[] = options.isUnattended ? await renewAudits(suite, options) : [];
  const attempt = (mayAudit: boolean): ReturnType<typeof sampleAndApprove> =>
    withSession(suite, options, (session) => sampleAndApprove(session, options, mayAudit));
  let result = await attempt(Boolean(options.isUnattended));
  // Only a judge's replies show that another revision serves it. A new audit may reroute cases, so it takes a new session.
  while ("toAudit" in result) {
    audits.push(...(await renewAudits(suite, options, result.toAudit)));
    result = await attempt(false);
  }
  const move = previous && moveBetween(previous, result.baseline, options.store?.loadMigrations() ?? []);
  const latestAudits = [...new Map(audits.map((audit) => [audit.name, audit])).values()];
  return { ...result, move, audits: latestAudits, samples: budget.drawn - drawnBefore };
}

async function sampleAndApprove(
  session: Session,
  options: AcceptOptions,
  mayAudit: boolean,
): Promise<Pick<Acceptance, "baseline" | "calibration" | "migration" | "kept"> | { toAudit: string[] }> {
  const { suite, today } = session;
  const { store, note, previous, isUnattended } = options;
  session.remembers = previous?.remembers;
  const judgeProblem = (sampled: Evidence): string | undefined =>
    newJudgeProblem(previous, sampled, options.migrations ?? store?.loadMigrations() ?? []);
  const refuseJudges = (sampled: Evidence): void => {
    if (isUnattended) return;
    stopPromotionIf([...outdatedAudits(suite, session.audits, sampled.served.judges).values()][0]);
    stopPromotionIf(judgeProblem(sampled));
  };

  // Refuse on what is known already: the suite, and the latest check or calibration.
  stopPromotionIf(session.routing.blockers[0]);
  const latest =
    options.from ?? (await store?.latestRun(({ kind }) => kind === "check" || kind === "calibration"));
  const reused = latest && (await isReusable(session, latest, options)) ? latest : undefined;
  refuseJudges(reused?.evidence ?? noEvidence(today));
  const resume = reused?.header.kind === "calibration";
  const from = resume ? undefined : reused;
  const lacksObservations = !previous?.sentLines && Boolean(latest?.sent?.cases.size);
  const isOnlyAdded =
    previous && !lacksObservations && !isUnattended && !resume && hasOnlyAdditions(session, previous);
  // A check from before the cases were added cannot be reused, and still tells whether the other cases have moved.
  const check = isOnlyAdded ? (from ?? checkOfSameFeature(session, latest, previous)) : from;
  const checked =
    previous && check && (isOnlyAdded || !note?.trim()) && (await compareStored(session, check, previous));
  if (checked) stopPromotionIf(noteProblem(dropsIn(checked).map(gateFigures), note));

  // Sample. A problem that shows in the first run is refused before the other two are paid for.
  if (isOnlyAdded && !(checked && hasMoved(checked)))
    return { baseline: await addCases(session, previous, options) };
  const keeps = options.reuse ?? from?.evidence.unchanged !== undefined;
  const kept = previous && keeps && !resume ? await keptOf(session, previous, from) : undefined;
  const calibration = await calibrateIn(session, {
    ...options,
    kept: kept?.runs,
    from,
    resume,
    async onRun(run) {
      refuseJudges(run.evidence);
      if (hasLostTooMuch(run)) stopPromotionIf(evidenceProblem(run, suite, idsOf(today.cases)));
      await options.onRun?.(run);
    },
  });
  const sampled = { ...noEvidence(today), served: servedIn(calibration.runs) };
  const toAudit = [...outdatedAudits(suite, session.audits, sampled.served.judges).keys()];
  if (mayAudit && toAudit.length > 0) return { toAudit };

  // Approve.
  const migration =
    isUnattended && calibration.median && judgeProblem(sampled)
      ? await measureMigration(session, previous, note ?? "", async () => sampled.served)
      : undefined;
  const path = migration && store?.saveMigration(migration);
  const baseline = await promoteIn(session, calibration.runs, options, from);
  return { baseline, calibration, kept: kept?.ids.size, migration: migration && { ...migration, path } };
}

/** Whether a stored check or calibration is of today's suite, and could become part of a baseline. */
async function isReusable(
  session: Session,
  run: Run,
  { from, previous, store }: AcceptOptions,
): Promise<boolean> {
  if (mismatchOf(run, session)) return false;
  if (run === from) return true;
  if (!isRecent(run, session.now(), previous?.hash)) return false;
  const isCalibration = store && run.header.kind === "calibration";
  const runs = isCalibration ? await store.loadRuns(await store.latestCalibrationHeaders()) : [run];
  return !runs.some((one) => one.status !== "outage" && hasLostTooMuch(one));
}

/** Unjudged samples do not count here, because promoting grades them again. */
function hasLostTooMuch({ evidence: { results, config } }: Run): boolean {
  const { share } = lostShare(
    results.values(),
    (result) => !isContent(result) && result.verdict !== "unjudged",
  );
  return exceeds(share, config.rules.coverage.maxLost);
}

function checkOfSameFeature(session: Session, run: Run | undefined, { hash }: Baseline): Run | undefined {
  return run?.header.baseline === hash && isSameFeature(run.evidence, run.header, session) ? run : undefined;
}

/** Accepting does not move a floor or a ceiling, so a crossed one needs no note. */
function dropsIn({ gates }: Comparison): GateResult[] {
  return gates.filter((gate) => gate.status === "fail" && !isPastBound(gate));
}

/** Whether the approved cases now send other requests, or do worse or better. A gain that the baseline lacks could be lost again with no red. */
function hasMoved(comparison: Comparison): boolean {
  const { today, before, after } = comparison.evidence();
  return (
    comparison.sent !== undefined ||
    dropsIn(comparison).length > 0 ||
    comparison.gates.some(({ isBetter }) => isBetter) ||
    compareEvidence({ today, before: after, after: before! }, pooledDrops()).failed.length > 0
  );
}
