/** How every use case starts a run and records it. */
import { hasApp } from "../changes/relevance.ts";
import { FORMAT } from "../model/format.ts";
import { type Inheritance, inheritFrom, lostToOutage } from "../sampling/continuation.ts";
import { Grading } from "../grading/grading.ts";
import { historyPointOf, isWholeRun } from "../evidence/history.ts";
import { provenanceOf, type RunHeader } from "../evidence/records.ts";
import { newRunId, Run, RunLog } from "../evidence/run.ts";
import { Sampler } from "../sampling/sampler.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Session } from "../session/session.ts";
import type { Source } from "../sampling/source.ts";
import { revisionOf } from "../store/git.ts";
import { Store } from "../store/store.ts";

export type RunDetails = Pick<RunHeader, "kind"> & Partial<RunHeader>;

/** Starts a run, with what it inherits from the runs that it continues or joins. Without a store, git is not asked. */
export async function startRun(
  session: Session,
  store: Store | undefined,
  details: RunDetails,
  snapshot = session.today,
  inherited: readonly Inheritance[] = [],
): Promise<RunLog> {
  const now = session.now();
  const id = newRunId(now, store?.latestRunId());
  const header: RunHeader = {
    format: FORMAT,
    id,
    suite: session.suite.name,
    tenant: session.suite.tenant,
    createdAt: now.toISOString(),
    ...(store && revisionOf(store.directory)),
    tree: hasApp(session.suite) ? session.repository?.tree : undefined,
    remembers: session.remembers,
    ...details,
    source: details.source ?? id,
    baseline: details.baseline ?? store?.baselineHashes()[0],
  };
  const file = store?.createRun(header, snapshot);
  const log = new RunLog(header, snapshot, file);
  for (const { kept } of inherited) for await (const sample of kept()) log.add(sample);
  file?.publish();
  for (const { regradeInto } of inherited) await regradeInto(log);
  return log;
}

/** Starts a run that draws from `source`, and carries on from `earlier`, or else starts with `samples`. */
export async function startSampling(
  grading: Grading,
  store: Store | undefined,
  source: Source,
  details: RunDetails,
  earlier?: Run,
  samples?: Samples,
): Promise<Sampler> {
  const { session } = grading;
  // A missing key or a broken check must show before an empty run is stored.
  await grading.connect();
  const origin = earlier ? { ...provenanceOf(earlier.header), origin: [earlier.id] } : source.provenance;
  const inherited = earlier
    ? [inheritFrom(grading, earlier, await lostToOutage(earlier, source))]
    : samples
      ? [{ kept: samples, regradeInto: async () => {} }]
      : [];
  const log = await startRun(session, store, { ...details, ...origin }, session.today, inherited);
  return new Sampler(grading, source.target, log);
}

/** A copy of a run, in its place, with its unjudged samples judged again and its verdicts brought up to date. */
export async function gradedAgain(grading: Grading, store: Store | undefined, run: Run): Promise<Run> {
  const { session } = grading;
  const { header } = run;
  const { kind, calibration, commit, dirty, tree, remembers, baseline } = header;
  const details = {
    kind,
    calibration,
    commit,
    dirty,
    tree,
    remembers,
    baseline,
    origin: [run.id],
    ...provenanceOf(header),
  };
  const inherited = [inheritFrom(grading, run, { retriesUnjudged: true })];
  return (await startRun(session, store, details, session.today, inherited)).finish({ end: "complete" });
}

export function addedToTrends(store: Store | undefined, run: Run, outcome?: string): Run {
  if (isWholeRun(run)) store?.addToHistory(historyPointOf(run, outcome));
  return run;
}
