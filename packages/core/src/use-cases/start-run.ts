/** How every use case starts a run and records it. */
import { inheritedFrom } from "../run/continuation.ts";
import { Grading } from "../run/grading.ts";
import { historyPointOf, isWholeRun } from "../run/history.ts";
import { provenanceOf, type RunHeader } from "../run/records.ts";
import { regrade, sameInputs } from "../run/rescoring.ts";
import { newRunId, Run, RunLog } from "../run/run.ts";
import { Sampler } from "../run/sampler.ts";
import type { Samples } from "../run/samples.ts";
import type { Session } from "../run/session.ts";
import type { Source } from "../run/source.ts";
import { revisionOf } from "../store/git.ts";
import { Store } from "../store/store.ts";

export type RunDetails = Pick<RunHeader, "kind"> & Partial<RunHeader>;

/** Starts a run, holding the `inherited` samples of the runs that it continues or joins. Without a store, git is not asked. */
export async function startRun(
  session: Session,
  store: Store | undefined,
  details: RunDetails,
  snapshot = session.today,
  inherited?: Samples,
): Promise<RunLog> {
  const now = session.now();
  const id = newRunId(now);
  const header: RunHeader = {
    format: 1,
    id,
    suite: session.suite.name,
    tenant: session.suite.tenant,
    createdAt: now.toISOString(),
    ...(store && (await revisionOf(store.directory))),
    ...details,
    source: details.source ?? id,
    baseline: details.baseline ?? store?.baselineHashes()[0],
  };
  const file = store?.createRun(header, snapshot);
  const log = new RunLog(header, snapshot, file);
  for await (const sample of inherited?.() ?? []) log.add(sample);
  file?.publish();
  return log;
}

/** Starts a run that draws from `source`, and carries on from `earlier` where one is given. */
export async function startSampling(
  grading: Grading,
  store: Store | undefined,
  source: Source,
  details: RunDetails,
  earlier?: Run,
): Promise<Sampler> {
  const { session } = grading;
  // A missing key or a broken check must show before an empty run is stored.
  await grading.open();
  const origin = earlier
    ? { ...provenanceOf(earlier.evidence.header), origin: [earlier.id] }
    : source.provenance;
  const { kept, toJudge } = earlier ? inheritedFrom(earlier, source) : {};
  const log = await startRun(session, store, { ...details, ...origin }, session.today, kept);
  if (earlier && toJudge) {
    const unjudged = { ...earlier.evidence, samples: toJudge };
    await regrade(grading, unjudged, sameInputs(session.suite, unjudged), true, (sample) => log.add(sample));
  }
  return new Sampler(grading, source.target, log);
}

export function addedToTrends(store: Store | undefined, run: Run, outcome?: string): Run {
  if (isWholeRun(run)) store?.addToHistory(historyPointOf(run, outcome));
  return run;
}
