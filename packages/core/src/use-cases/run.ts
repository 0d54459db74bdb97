/** Full runs: one, one shard, a resumed one, or the three of a calibration. */
import { CALIBRATION_RUNS, only } from "../baseline/build.ts";
import { independent, medianRun } from "../baseline/median.ts";
import { type Noise, noiseOf } from "../baseline/noise.ts";
import { evidenceRefusal, mismatchOf } from "../baseline/refusals.ts";
import { StillgoodError } from "../common/errors.ts";
import { quote } from "../common/words.ts";
import { historyPointOf } from "../run/history.ts";
import type { RunHeader, Sample } from "../run/records.ts";
import { newRunId, type Run, type RunLog, type Samples } from "../run/run.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { fingerprintOf, shareOf } from "../targets/replay.ts";
import type { Target } from "../targets/target.ts";
import { regrade, sameInputs } from "./rescore.ts";
import { type Options, type Session, withSession } from "./session.ts";

type Shard = NonNullable<RunHeader["shard"]>;

export interface RunOptions extends Options {
  /** Such as "2/4". */
  shard?: string;
  /** Continue the store's latest run, if it is unfinished. */
  resume?: boolean;
}

export interface Calibration {
  suite: string;
  runs: Run[];
  /** The id of the run to promote. Absent, like `noise`, where the calibration was cut short. */
  median?: string;
  noise?: Noise;
  /** Why `promote` would refuse these runs, where too few of their samples could be graded. */
  problem?: string;
}

/** Draws `samples` for each case. */
export function run(suite: Suite, options: RunOptions = {}): Promise<Run> {
  return withSession(suite, options, async (session) => {
    const shard = options.shard === undefined ? undefined : parseShard(options.shard);
    const isSameWork = ({ kind, shard: other }: RunHeader): boolean =>
      kind === "run" && other?.index === shard?.index && other?.of === shard?.of;
    const earlier = options.resume ? await options.store?.latestRun(isSameWork) : undefined;
    const mismatch = earlier && mismatchOf(earlier, suite, session.today);
    if (mismatch)
      throw new StillgoodError(
        "bad-input",
        `Cannot resume, because the suite has changed: ${mismatch} Run without --resume.`,
      );
    if (earlier?.status === "complete") return earlier;

    const { target, log } = await startSampling(session, { kind: "run", shard }, earlier);
    const cases = shard
      ? suite.cases.filter((_, index) => index % shard.of === shard.index - 1)
      : suite.cases;
    return remembered(session, await sampleFully(session, target, log, cases, "sampling"));
  });
}

/** Runs the frozen system three times, and measures its noise. */
export function calibrate(suite: Suite, options: Options = {}): Promise<Calibration> {
  return withSession(suite, options, async (session) => {
    const runs = await threeRuns(session, "calibration", suite.cases);
    if (runs.some(({ status }) => status !== "complete")) return { suite: suite.name, runs };
    const distinct = independent(runs).map((one) => remembered(session, one));
    const ids = suite.cases.map(({ id }) => id);
    const problem = distinct.map((one) => evidenceRefusal(one, suite, ids)).find(Boolean);
    return {
      suite: suite.name,
      runs,
      median: medianRun(distinct, ids).id,
      noise: noiseOf(distinct),
      problem,
    };
  });
}

export async function threeRuns(
  session: Session,
  kind: RunHeader["kind"],
  cases: readonly Case[],
): Promise<Run[]> {
  const { recording, suite } = session;
  const calibration = newRunId(session.now);
  const runs: Run[] = [];
  while (runs.length < CALIBRATION_RUNS && runs.every(({ status }) => status === "complete")) {
    const part = runs.length;
    const share = recording && shareOf(recording, part, CALIBRATION_RUNS, suite.samples);
    const target = await session.target(share);
    await session.grader();
    const source = sourceOf(session, share === recording ? 0 : part);
    const log = await session.startRun({ kind, calibration, source });
    runs.push(await sampleFully(session, target, log, cases, `run ${part + 1} of ${CALIBRATION_RUNS}`));
  }
  return runs;
}

/** Opens the target and starts a run, which carries on from `earlier` where one is given. */
export async function startSampling(
  session: Session,
  details: Pick<RunHeader, "kind"> & Partial<RunHeader>,
  earlier?: Run,
): Promise<{ target: Target; log: RunLog }> {
  const source = sourceOf(session);
  const { header, marks, samples } = earlier?.evidence ?? {};
  // Rows that the earlier run had are spent. If it had a later share of the recording, which ones is not known.
  const isSameRecording = source !== undefined && header?.source.startsWith(source);
  const used = isSameRecording
    ? [...(marks ?? [])].map(
        ([id, drawn]) => [id, header?.source === source ? drawn.length : Infinity] as const,
      )
    : [];
  const target = await session.target(session.recording, new Map(used));
  // A missing key or a broken check must show before an empty run is stored.
  await session.grader();
  const inherited = header ? { source: header.source, origin: [header.id] } : { source };
  const start = (kept?: Samples): Promise<RunLog> =>
    session.startRun({ ...details, ...inherited }, session.today, kept);
  if (!samples || earlier?.status !== "outage") return { target, log: await start(samples) };

  // What an outage took is drawn or judged again. The earlier run keeps its record of the loss.
  const isLost = ({ verdict }: Sample): boolean => verdict === "transport" && !session.recording;
  const isUnjudged = ({ verdict }: Sample): boolean => verdict === "unjudged";
  const log = await start(only(samples, (sample) => !isLost(sample) && !isUnjudged(sample)));
  const unjudged = { ...earlier.evidence, samples: only(samples, isUnjudged) };
  await regrade(session, unjudged, sameInputs(session.suite, unjudged), true, (sample) => log.add(sample));
  return { target, log };
}

function sourceOf({ recording, suite }: Session, part = 0): string | undefined {
  const ids = [...suite.cases, ...suite.skipped].map(({ id }) => id);
  return recording && `replay-${fingerprintOf(recording, ids, suite.samples)}${part > 0 ? `-${part}` : ""}`;
}

async function sampleFully(
  session: Session,
  target: Target,
  log: RunLog,
  cases: readonly Case[],
  stage: string,
): Promise<Run> {
  const sampler = await session.sampler(target, log);
  await sampler.fill(
    cases.map((item) => ({ item, batch: 1, rounds: session.suite.samples })),
    stage,
  );
  return log.finish(sampler.halt ?? { end: "complete" });
}

/** Only a whole run enters the trends. */
export function remembered(session: Session, finished: Run, outcome?: string): Run {
  if (finished.status === "complete" && !finished.evidence.header.shard) {
    session.options.store?.addToHistory(historyPointOf(finished, outcome));
  }
  return finished;
}

function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^\s*\d+\s*\/\s*\d+\s*$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= of) return { index, of };
  throw new StillgoodError(
    "bad-input",
    `The shard ${quote(text)} is not valid. Write it as 2/4, counting from 1.`,
  );
}
