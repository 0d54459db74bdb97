import pMap from "p-map";
import { approveAdditions, casesToAdd, NOTHING_TO_ADD_TO } from "../baseline/additions.ts";
import { approve } from "../baseline/approve.ts";
import type { Baseline } from "../baseline/format.ts";
import type { Migration } from "../baseline/migration.ts";
import {
  calibrationProblem,
  newJudgeProblem,
  promotionError,
  runsProblem,
  stopPromotionIf,
} from "../baseline/promotion-rules.ts";
import { Run } from "../run/run.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { threeRuns } from "./calibrate.ts";
import { type Options, withSession } from "./session.ts";

export interface PromoteOptions extends Options {
  /** Why this is approved. */
  note?: string;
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
  given: Run | readonly Run[],
  options: PromoteOptions = {},
): Promise<Baseline> {
  return withSession(suite, options, async (session) => {
    const { store, note, migrations = store?.loadMigrations() ?? [] } = options;
    const runs = [given].flat();
    stopPromotionIf(runsProblem(runs, session));
    const previous = options.previous ?? (await store?.replaceableBaseline());
    const baseline = approve(session, session.today, runs, {
      note,
      previous,
      ancestors: await ancestorsOf(options),
    });
    stopPromotionIf(newJudgeProblem(previous, baseline, migrations));
    await store?.saveBaseline(baseline);
    return baseline;
  });
}

/** Calibrates only the new and edited cases into a baseline, and approves nothing else. */
export function promoteAdditions(
  suite: Suite,
  previous: Baseline | undefined,
  options: PromoteOptions = {},
): Promise<Baseline> {
  return withSession(suite, options, async (session) => {
    const { store, note } = options;
    if (!previous) throw promotionError(NOTHING_TO_ADD_TO);
    const cases = casesToAdd(session, previous);
    const ids = new Set(cases.map(({ id }) => id));
    const runs = await threeRuns(
      session,
      store,
      "addition",
      suite.cases.filter(({ id }) => ids.has(id)),
    );
    const baseline = approveAdditions(session, cases, runs, {
      note,
      previous,
      ancestors: await ancestorsOf(options),
    });
    await store?.saveBaseline(baseline);
    return baseline;
  });
}

async function ancestorsOf({ ancestors, store }: PromoteOptions): Promise<string[]> {
  return [...((await ancestors?.()) ?? []), ...((await store?.ancestorHashes()) ?? [])];
}

/** The runs of the latest calibration: what a bare `promote` approves. */
export async function latestCalibration(store: Store): Promise<Run[]> {
  const headers = await store.latestCalibrationHeaders();
  stopPromotionIf(calibrationProblem(headers, await store.replaceableBaseline()));
  return pMap(headers, ({ id }) => store.loadRun(id), { concurrency: 1 });
}
