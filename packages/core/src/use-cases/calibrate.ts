import { CALIBRATION_RUNS } from "../baseline/build.ts";
import { type Calibration, calibrationOf } from "../baseline/calibration.ts";
import { cacheWarning, repeatsAreCopies } from "../baseline/copies.ts";
import { independent } from "../baseline/median.ts";
import { observingMismatch, requireResumable } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import { isGradedAsToday } from "../sampling/continuation.ts";
import { Grading } from "../grading/grading.ts";
import { tooFewCases } from "../sampling/plan.ts";
import type { RunHeader, Sample } from "../evidence/records.ts";
import { newRunId, Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { keepsProcess } from "../sampling/restartable.ts";
import { openSources } from "../sampling/source.ts";
import { shareOf } from "../sampling/top-up.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startSampling } from "./start-run.ts";
import { joined } from "../evidence/samples.ts";

export interface CalibrateOptions extends Options {
  /** Continue the store's latest calibration, if it is unfinished. */
  resume?: boolean;
  /** A check of today's suite, whose samples count towards the three runs. */
  from?: Run;
  /** For each run, samples of the baseline that stand in for new ones. */
  kept?: readonly (readonly Sample[])[];
  /** Called with each run that is whole. If it throws, no more are paid for. */
  onRun?: (run: Run) => void | Promise<void>;
}

/** Runs the frozen system three times, and measures its noise. */
export function calibrate(suite: Suite, options: CalibrateOptions = {}): Promise<Calibration> {
  return withSession(suite, options, (session) => calibrateIn(session, options));
}

export async function calibrateIn(
  session: Session,
  { store, resume, from, kept, onRun }: CalibrateOptions,
): Promise<Calibration> {
  const { suite } = session;
  const small = tooFewCases(suite);
  if (small) throw new StillgoodError("refused-promotion", `Nothing was run, because ${small}`);
  const earlier = resume && store ? await store.loadRuns(await store.latestCalibrationHeaders()) : [];
  for (const run of from ? [from, ...earlier] : earlier) requireResumable(run, session);
  const isUsable = from && !from.header.replay && !observingMismatch(from) && isGradedAsToday(session, from);
  session.remembers ??= (earlier[0] ?? from)?.header.remembers;
  const draw = (start: Parameters<typeof threeRuns>[4]): Promise<Run[]> =>
    threeRuns(session, store, "calibration", suite.cases, { ...start, kept, onRun });
  let runs = await draw({ earlier, from: isUsable ? from : undefined });
  if (!session.remembers && keepsProcess(suite.target) && repeatsAreCopies(runs)) {
    session.context.log(
      "The app remembers its replies, so each repeat of a case is drawn again from a new process.",
    );
    session.remembers = true;
    runs = await draw({});
  }
  const warning = cacheWarning(runs);
  if (warning) session.context.log(warning);
  const calibration = calibrationOf(suite, runs);
  if (calibration.median) for (const run of independent(runs)) addedToTrends(store, run);
  return calibration;
}

/** It gives fewer than three where one is cut short. Of the `earlier` runs, those that are whole stand, and the others are continued. */
export async function threeRuns(
  session: Session,
  store: Store | undefined,
  kind: RunHeader["kind"],
  cases: readonly { id: string }[],
  {
    earlier = [],
    from,
    kept,
    onRun,
  }: Pick<CalibrateOptions, "from" | "kept" | "onRun"> & { earlier?: readonly Run[] } = {},
): Promise<Run[]> {
  const grading = new Grading(session);
  const calibration = earlier[0]?.header.calibration ?? newRunId(session.now());
  const runs: Run[] = [];
  for (const [index, source] of (await openSources(session, CALIBRATION_RUNS, earlier)).entries()) {
    const begun = earlier[index];
    if (begun?.status === "complete") {
      runs.push(begun);
      continue;
    }
    const sampler = await startSampling(
      grading,
      store,
      source,
      { kind, calibration },
      begun,
      joined([() => kept?.[index] ?? [], from ? shareOf(from, index, session.suite.samples) : () => []]),
    );
    runs.push(await sampler.sampleFully(cases, `run ${index + 1} of ${CALIBRATION_RUNS}`));
    if (sampler.halt) break;
    await onRun?.(runs.at(-1)!);
  }
  return runs;
}
