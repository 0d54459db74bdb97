import type { Baseline } from "../baseline/format.ts";
import { type Migration, unrecordedJudgeChanges } from "../baseline/migration.ts";
import { type Move, moveBetween } from "../baseline/move.ts";
import { refuse, tooFewCases } from "../baseline/refusals.ts";
import { Budget } from "../sampling/budget.ts";
import type { Run } from "../run/run.ts";
import { joinServed } from "../run/tally.ts";
import type { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Audit, outdatedAudits, routingOf } from "../verdicts/judges/audit.ts";
import { audit } from "./audit.ts";
import { migrate } from "./migrate.ts";
import { promote, type PromoteOptions, replaceableBaseline } from "./promote.ts";
import { calibrate, type Calibration, run } from "./run.ts";

export interface Renewal {
  baseline: Baseline;
  calibration: Calibration;
  /** Absent for a suite's first baseline. */
  move?: Move;
  audits: Audit[];
  migration?: Migration;
}

/** All that a new baseline takes, in one go: audits, a calibration, a migration note and the promotion. */
export async function renewBaseline(
  suite: Suite,
  given: PromoteOptions & { store: Store; note: string },
): Promise<Renewal> {
  const { store } = given;
  const options = { ...given, budget: given.budget ?? new Budget(given.maxCost) };
  refuse(tooFewCases(suite));
  const previous = await replaceableBaseline(store);
  const audits = new Map<string, Audit>();
  const renewAudits = async (judges: string[]): Promise<void> => {
    const needsReplies =
      judges.some((name) => "judge" in (suite.judges[name]?.oracle ?? {})) && !previous?.replies;
    if (needsReplies && !(await store.latestRun())) await run(suite, options);
    for (const one of (await audit(suite, { ...options, judges })).judges) audits.set(one.name, one);
  };
  // A fallback's own audit is asked for only once a family has been sent to it.
  const auditWhatLacksOne = async (): Promise<void> => {
    const { unaudited, blocks } = routingOf(suite, store.loadAudits());
    if (unaudited.length === 0) return refuse(blocks[0]);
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

function servedIn(runs: readonly Run[]): ReturnType<typeof joinServed> {
  return joinServed(runs.map(({ evidence }) => evidence.served));
}
