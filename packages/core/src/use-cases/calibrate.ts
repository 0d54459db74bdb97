import { CALIBRATION_RUNS } from "../baseline/build.ts";
import { type Calibration, calibrationOf } from "../baseline/calibration.ts";
import { independent } from "../baseline/median.ts";
import { Grading } from "../run/grading.ts";
import type { RunHeader } from "../run/records.ts";
import { newRunId, Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { openSources } from "../run/source.ts";
import { Store } from "../store/store.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startSampling } from "./start-run.ts";

/** Runs the frozen system three times, and measures its noise. */
export function calibrate(suite: Suite, options: Options = {}): Promise<Calibration> {
  return withSession(suite, options, async (session) => {
    const calibration = calibrationOf(
      suite,
      await threeRuns(session, options.store, "calibration", suite.cases),
    );
    if (calibration.median)
      for (const run of independent(calibration.runs)) addedToTrends(options.store, run);
    return calibration;
  });
}

/** Fewer where one is cut short. */
export async function threeRuns(
  session: Session,
  store: Store | undefined,
  kind: RunHeader["kind"],
  cases: readonly Case[],
): Promise<Run[]> {
  const grading = new Grading(session);
  const calibration = newRunId(session.now());
  const runs: Run[] = [];
  for (const source of await openSources(session, CALIBRATION_RUNS)) {
    const sampler = await startSampling(grading, store, source, { kind, calibration });
    runs.push(await sampler.sampleFully(cases, `run ${runs.length + 1} of ${CALIBRATION_RUNS}`));
    if (sampler.halt) break;
  }
  return runs;
}
