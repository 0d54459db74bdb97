import { servedIn } from "../baseline/build.ts";
import { unrecordedJudgeChanges } from "../baseline/migration.ts";
import { moveBetween } from "../baseline/move.ts";
import { stopPromotionIf } from "../baseline/promotion-rules.ts";
import type { Renewal } from "../baseline/renewal.ts";
import type { Audit } from "../judges/audit.ts";
import { outdatedAudits, routingOf } from "../judges/routing.ts";
import { Budget } from "../session/budget.ts";
import { tooFewCases } from "../sampling/plan.ts";
import type { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { audit } from "./audit.ts";
import { calibrate, type CalibrateOptions } from "./calibrate.ts";
import { migrate } from "./migrate.ts";
import { promote, type PromoteOptions } from "./promote.ts";
import { run } from "./run.ts";

/** All that a new baseline takes, in one go: audits, a calibration, a migration note and the promotion. */
export async function renewBaseline(
  suite: Suite,
  given: PromoteOptions & Pick<CalibrateOptions, "onRun"> & { store: Store; note: string },
): Promise<Renewal> {
  const { store } = given;
  const options = { ...given, budget: given.budget ?? new Budget(given.maxCost) };
  stopPromotionIf(tooFewCases(suite));
  const previous = await store.replaceableBaseline();
  const audits = new Map<string, Audit>();
  const renewAudits = async (judges: string[]): Promise<void> => {
    const needsReplies =
      judges.some((name) => "judge" in (suite.judges[name]?.oracle ?? {})) && !previous?.replies;
    if (needsReplies && !(await store.latestRun())) await run(suite, options);
    for (const one of (await audit(suite, { ...options, judges })).judges) audits.set(one.name, one);
  };
  // A fallback's own audit is asked for only once a family has been sent to it.
  const auditWhatLacksOne = async (): Promise<void> => {
    const { unaudited, blockers } = routingOf(suite, store.loadAudits());
    if (unaudited.length === 0) return stopPromotionIf(blockers[0]);
    await renewAudits(unaudited);
    return auditWhatLacksOne();
  };

  await auditWhatLacksOne();
  let calibration = await calibrate(suite, options);
  const outdated = [...outdatedAudits(suite, store.loadAudits(), servedIn(calibration.runs).judges).keys()];
  if (outdated.length > 0) {
    await renewAudits(outdated);
    await auditWhatLacksOne();
    calibration = await calibrate(suite, options);
  }

  const { runs } = calibration;
  const next = { ...runs[0]!.evidence, served: servedIn(runs) };
  const needsNote =
    previous &&
    calibration.median &&
    unrecordedJudgeChanges(previous, next, store.loadMigrations()).length > 0;
  const migration = needsNote ? await migrate(suite, previous, options) : undefined;
  const baseline = await promote(suite, runs, options);
  return {
    baseline,
    calibration,
    move: previous && moveBetween(previous, baseline, store.loadMigrations()),
    audits: [...audits.values()],
    migration,
  };
}
