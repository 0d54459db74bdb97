import { buildBaseline, CALIBRATION_RUNS, withAdditions } from "../baseline/build.ts";
import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { independent, medianRun } from "../baseline/median.ts";
import { type Migration, unrecordedJudgeChanges } from "../baseline/migration.ts";
import {
  configDifference,
  evidenceRefusal,
  foreignTo,
  refusal,
  refuse,
  runRefusal,
  tooFewCases,
  undecidedRefusal,
} from "../baseline/refusals.ts";
import { codeOf } from "../common/errors.ts";
import { targetChanges } from "../compare/changes.ts";
import { judgeChanges } from "../compare/judge-changes.ts";
import type { RunHeader } from "../run/records.ts";
import { Run } from "../run/run.ts";
import { joinServed } from "../run/tally.ts";
import type { Store } from "../store/store.ts";
import { entryKey, type Snapshot } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { blocksOf } from "./compare.ts";
import { reviewBlock } from "./rescore.ts";
import { threeRuns } from "./run.ts";
import { type Options, type Session, withSession } from "./session.ts";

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
    const { store, migrations = store?.loadMigrations() ?? [] } = options;
    const all = [given].flat();
    refuse(all.length === 0 ? "there is no run to promote. Run `stillgood calibrate` first." : undefined);
    if (!all.every((run) => run instanceof Run))
      throw refusal("give it the runs that `calibrate` or `run` returned, or that a store loaded.");
    // Outputs that wait for a person fail coverage too, and sampling again would not mend that.
    for (const run of all)
      refuse(reviewBlock(run.evidence.awaitingReview) ?? runRefusal(run, suite, session.today));
    refuse(tooFewCases(suite));

    const previous = options.previous ?? (store && (await replaceableBaseline(store)));
    const baseline = await approve(session, session.today, independent(all), previous, options);
    const changes = previous ? unrecordedJudgeChanges(previous, baseline, migrations) : [];
    if (changes.length > 0) {
      refuse(
        `the judge is new, and has no migration note. ${changes.slice(0, 3).join(" ")} Run \`stillgood judge migrate --note "why"\` first.`,
      );
    }
    await store?.saveBaseline(baseline);
    return baseline;
  });
}

/** Calibrates only the new and edited cases into a baseline, and approves nothing else. */
export function promoteAdditions(
  suite: Suite,
  old: Baseline | undefined,
  options: PromoteOptions = {},
): Promise<Baseline> {
  return withSession(suite, options, async (session) => {
    const { today } = session;
    const inFull = "Run `stillgood calibrate`, then `stillgood promote`.";
    const refuseChange = (change?: string): void =>
      refuse(change && `--add needs the baseline's configuration to hold. ${change} ${inFull}`);
    if (!old || foreignTo(suite, old)) throw refusal(`this suite has no baseline to add to. ${inFull}`);
    refuseChange(configDifference(evidenceOf(old), today));
    const known = new Set(old.cases.map(entryKey));
    const cases = today.cases.filter((entry) => !known.has(entryKey(entry)));
    refuse(cases.length === 0 ? "no case is new or edited, so there is nothing to add." : undefined);

    const ids = new Set(cases.map(({ id }) => id));
    const runs = independent(
      await threeRuns(
        session,
        "addition",
        suite.cases.filter(({ id }) => ids.has(id)),
      ),
    );
    for (const run of runs) refuse(evidenceRefusal(run, suite, [...ids]));
    const additions = await approve(session, { ...today, cases }, runs, old, options);
    // A case's own rubric is part of the case, and editing cases is what this approves.
    const judged = judgeChanges(old, { ...additions, cases: [] }).changes;
    const [drift] = [...targetChanges(old, additions), ...judged].filter(
      ({ kind }) => kind !== "fingerprint" && kind !== "price",
    );
    refuseChange(drift?.text);

    const baseline = withAdditions(old, additions);
    await options.store?.saveBaseline(baseline);
    return baseline;
  });
}

async function approve(
  session: Session,
  today: Snapshot,
  runs: Run[],
  previous: Baseline | undefined,
  { note, store, ancestors }: PromoteOptions,
): Promise<Baseline> {
  const { suite } = session;
  const served = joinServed(runs.map(({ evidence }) => evidence.served));
  refuse(blocksOf(session, served, ...runs.map(({ evidence }) => reviewBlock(evidence.awaitingReview)))[0]);
  const ids = today.cases.map(({ id }) => id);
  const median = medianRun(runs, ids);
  refuse(undecidedRefusal(median, suite, ids));
  const replaces = [
    previous?.hash,
    ...((await ancestors?.()) ?? []),
    ...((await store?.ancestorHashes()) ?? []),
    ...(previous?.replaces ?? []),
  ];
  const promotedAt = session.now.toISOString();
  return buildBaseline({
    suite,
    today,
    runs,
    median,
    promotedAt,
    note,
    replaces: replaces.filter((hash) => hash !== undefined),
  });
}

/** The store's baseline. One that is conflicted or damaged counts as none, so that a promotion can mend it. */
export function replaceableBaseline(store: Store): Promise<Baseline | undefined> {
  return store.ownBaseline().catch((error: unknown) => {
    if (codeOf(error) === "bad-stored-file") return undefined;
    throw error;
  });
}

/** The runs of the latest calibration: what a bare `promote` approves. */
export async function latestCalibration(store: Store): Promise<Run[]> {
  const headers: RunHeader[] = [];
  for await (const header of store.runHeaders()) {
    if (header.kind === "calibration" && header.calibration === (headers[0] ?? header).calibration)
      headers.unshift(header);
    if (headers.length === CALIBRATION_RUNS) break;
  }
  if (headers.length < CALIBRATION_RUNS) {
    const state = headers.length === 0 ? "there is no calibration" : "the latest calibration is partial";
    refuse(
      `${state}, and the first green run is a lucky draw. Run \`stillgood calibrate\` first, or name a run to promote it uncalibrated.`,
    );
  }
  const present = await replaceableBaseline(store);
  if (
    present &&
    present.hash !== headers[0]?.baseline &&
    !headers.some(({ id }) => present.runs.includes(id))
  ) {
    refuse(
      "the baseline has changed since this calibration, and would be replaced unseen. Run `stillgood check`, then `stillgood calibrate` again.",
    );
  }
  const runs: Run[] = [];
  for (const { id } of headers) runs.push(await store.loadRun(id));
  return runs;
}
