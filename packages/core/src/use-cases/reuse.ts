/** What a check of a change need not pay for: the cases that it cannot have touched, and what an earlier push has drawn. */
import { resolve } from "node:path";
import { CALIBRATION_RUNS } from "../baseline/build.ts";
import { type Baseline, decodeDraws, evidenceOf } from "../baseline/format.ts";
import { codeOf } from "../common/errors.ts";
import { isFile, readText } from "../common/files.ts";
import type { DropCause } from "../comparison/cause.ts";
import type { Comparison, Reference } from "../comparison/comparison.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { matchedTo } from "../evidence/matching.ts";
import type { Reuse, SampleResult } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import { mapped, only, type Samples } from "../evidence/samples.ts";
import { align } from "../grading/alignment.ts";
import type { Grading } from "../grading/grading.ts";
import { type KeptSamples, keptSamples } from "../reuse/kept-samples.ts";
import { samenessWith } from "../reuse/sameness.ts";
import { mayReuse, unchangedSince } from "../reuse/unchanged.ts";
import { isRecent } from "../sampling/top-up.ts";
import type { Session } from "../session/session.ts";
import type { Store } from "../store/store.ts";

export interface Savings {
  /** For the run's header. */
  reuse: Reuse;
  /** An earlier push's run, and its samples under today's checks. */
  taken?: { run: Run; samples: Samples; regraded: Evidence["regraded"] };
}

/** Enough for a push that undoes the one before it. */
const MOST_EARLIER_PUSHES = 3;

/** Undefined where the suite reuses nothing. A `full` check saves nothing itself, and later pushes may take it over. */
export async function savingsOf(
  grading: Grading,
  reference: Reference,
  store: Store | undefined,
  full: boolean,
): Promise<Savings | undefined> {
  const { session } = grading;
  if (!mayReuse(session.suite)) return undefined;
  if (full) return { reuse: { unchanged: [] } };
  const { same, note } = await unchangedSince(session, reference.evidence);
  const reuse = { unchanged: [...same], note };
  const isAll = same.size === session.suite.cases.length;
  const earlier = store && !isAll ? await equalPush(session, store, reference.hash, same) : undefined;
  if (!earlier) return { reuse };

  const { run, side, ids } = earlier;
  const graded = await align(
    grading,
    { ...side, cases: side.cases.filter(({ id }) => ids.has(id)) },
    { isCandidate: true },
  );
  if (graded.blocker) return { reuse };
  const samples = mapped(
    only(graded.samples!, (sample) => ids.has(sample.case)),
    (sample) => ({ ...sample, isReused: true }),
  );
  const sampledAt = run.header.reuse?.taken?.sampledAt ?? run.header.createdAt;
  return {
    reuse: { ...reuse, taken: { run: run.id, sampledAt, cases: ids.size } },
    taken: { run, samples, regraded: graded.regraded },
  };
}

/** The latest push that today's equals in every case that is not the baseline's, and the cases for which that is proved. */
async function equalPush(
  session: Session,
  store: Store,
  baseline: string | undefined,
  unchanged: ReadonlySet<string>,
): Promise<{ run: Run; side: Evidence; ids: ReadonlySet<string> } | undefined> {
  let tried = 0;
  for await (const header of store.runHeaders()) {
    if (!header.reuse || !isRecent({ header }, session.now(), baseline)) continue;
    if (!store.hasVerdict(header.id) || ++tried > MOST_EARLIER_PUSHES) return undefined;
    const run = await store.loadRun(header.id);
    const side = matchedTo(session.today, run.evidence);
    const isNewlyChanged = ({ id }: { id: string }): boolean =>
      !unchanged.has(id) && Boolean(side.unchanged?.has(id));
    if (session.suite.cases.some(isNewlyChanged)) continue;
    const { same, differs } = await samenessWith(session, side, { among: ({ id }) => !unchanged.has(id) });
    if (!differs && same.size > 0) return { run, side, ids: same };
  }
  return undefined;
}

/** The samples that an accept keeps from the baseline. `check` is a check of the same change. */
export async function keptOf(
  session: Session,
  previous: Baseline,
  check: Run | undefined,
): Promise<KeptSamples | undefined> {
  const { today } = session;
  if (previous.samples.some(({ runs }) => runs.length !== CALIBRATION_RUNS)) return undefined;
  const baseline = matchedTo(today, evidenceOf(previous));
  const rows = new Map(baseline.cases.map(({ id }, at) => [id, previous.samples[at]!]));
  const runsOf = (id: string): SampleResult[][] => rows.get(id)!.runs.map(decodeDraws);
  const kept = await keptSamples(session, baseline, runsOf, check?.evidence.results ?? new Set()).catch(
    // A new baseline is how damaged replies are mended.
    (error: unknown) => (codeOf(error) === "bad-stored-file" ? undefined : Promise.reject(error)),
  );
  const isSameSuite = (["configHash", "manifestHash"] as const).every(
    (key) => today.config[key] === previous.setup[key],
  );
  // Where nothing at all has changed, and no check says otherwise, what is being accepted is the provider's drift.
  return !check && isSameSuite && kept?.ids.size === today.cases.length ? undefined : kept;
}

/** What was found for the push that was taken over, if the same checks still fail and its lines are still in place. */
export function takenCause(
  { suite }: Session,
  store: Store | undefined,
  verdict: Comparison,
  earlier: Run | undefined,
): DropCause | undefined {
  if (!earlier || verdict.outcome !== "fail") return undefined;
  const cause = store?.loadCause({ ...verdict, run: earlier });
  const isInPlace = ({ file, line, added }: DropCause["hunks"][number]): boolean => {
    const path = resolve(suite.directory, file);
    // A setting or a prompt inside the suite's file is not known by a path of its own.
    if (!isFile(path) || file === suite.file) return true;
    const lines = readText(path).split(/\r?\n/);
    return added.every((text, at) => lines[line - 1 + at]?.trim() === text.trim());
  };
  return cause?.hunks.every(isInPlace) ? { ...cause, calls: 0, costUsd: 0 } : undefined;
}
