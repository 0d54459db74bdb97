/** What every use case needs around it: secrets, judges, a budget, and the clean-up afterwards. */
import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { quote } from "../common/words.ts";
import type { RunHeader } from "../run/records.ts";
import { newRunId, RunLog, type Samples } from "../run/run.ts";
import { Budget } from "../sampling/budget.ts";
import { type Progress, Sampler } from "../sampling/sampler.ts";
import { revisionOf } from "../store/git.ts";
import type { Store } from "../store/store.ts";
import { judgesInUse, type Snapshot, snapshotOf } from "../suite/setup.ts";
import type { Judge, Suite } from "../suite/suite.ts";
import type { TargetConfig } from "../suite/target-schema.ts";
import { finished, openTarget } from "../targets/open.ts";
import { canBePriced } from "../targets/pricing.ts";
import { type Recording, readRecording, replayTarget, requireRows } from "../targets/replay.ts";
import { redactor, requireEnv } from "../targets/secrets.ts";
import type { Environment, Target, TargetContext } from "../targets/target.ts";
import { type Grader, openGrader } from "../verdicts/grader.ts";
import { type Audit, type Routing, routingOf } from "../verdicts/judges/audit.ts";
import { type JudgeBench, openBench } from "../verdicts/judges/bench.ts";
import { Reviews } from "../verdicts/judges/reviews.ts";
import { dotenvsAround, secretsOf } from "./known-secrets.ts";

export interface Options {
  /** Where runs, baselines and audits are kept. Without one, nothing is written. */
  store?: Store;
  /** The most calls at once. By default it adapts to the server. */
  concurrency?: number;
  /** In US dollars, for target and judges together. */
  maxCost?: number;
  /** Holds several calls to one `maxCost` between them. */
  budget?: Budget;
  /** Stops sampling. What has arrived is kept. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Takes each line that the user's modules and commands print. Default: standard error. */
  log?: (line: string) => void;
  /** Default: `process.env`. */
  env?: Environment;
  /** Variables that the user's modules and commands must not get. */
  privateEnv?: readonly string[];
  /** Default: those in the store. */
  audits?: readonly Audit[];
  now?: () => Date;
}

const limitsSchema = z.object({
  concurrency: z.int().positive().optional(),
  maxCost: z.number().positive().optional(),
});

export async function withSession<T>(
  suite: Suite,
  options: Options,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = new Session(suite, options);
  try {
    return await work(session);
  } finally {
    session.close();
  }
}

export class Session {
  readonly suite: Suite;
  readonly options: Options;
  readonly context: TargetContext;
  readonly audits: readonly Audit[];
  readonly routing: Routing;
  /** The suite as it stands today. */
  readonly today: Snapshot;
  readonly budget: Budget;
  readonly #controller = new AbortController();
  readonly #stop = (): void => this.#controller.abort();
  #reviews: Reviews | undefined;
  #grader: Promise<Grader> | undefined;
  #judges: JudgeBench | undefined;
  #target: Promise<Target> | undefined;
  #recording: Recording | undefined;
  #revision: ReturnType<typeof revisionOf> | undefined;

  constructor(suite: Suite, options: Options) {
    const { concurrency } = parse(limitsSchema, options, "options", "bad-input");
    const { store, signal, env = { ...process.env }, privateEnv = [] } = options;
    const { log = (line: string) => void process.stderr.write(`${line}\n`) } = options;
    const redact = redactor(secretsOf(suite, env, privateEnv, store ? dotenvsAround(suite.directory) : []));
    const childEnv = Object.fromEntries(Object.entries(env).filter(([name]) => !privateEnv.includes(name)));
    setMaxListeners(0, this.#controller.signal);
    if (signal?.aborted) this.#stop();
    signal?.addEventListener("abort", this.#stop);

    this.suite = suite;
    this.options = options;
    this.context = {
      directory: suite.directory,
      env,
      childEnv,
      redact,
      concurrency,
      signal: this.#controller.signal,
      log: (line) => log(redact(line)),
    };
    this.audits = options.audits ?? store?.loadAudits() ?? [];
    this.routing = routingOf(suite, this.audits);
    this.today = snapshotOf(suite, this.routing.routes, redact);
    this.budget = options.budget ?? new Budget(options.maxCost);
  }

  get now(): Date {
    return this.options.now?.() ?? new Date();
  }

  async bench(judges: readonly Judge[]): Promise<JudgeBench> {
    for (const judge of judges) await this.#requirePrice(judge.target);
    this.#reviews ??= new Reviews(this.options.store?.loadReviews() ?? []);
    return openBench(judges, this.routing.routes, this.#reviews, this.context);
  }

  /** Opened on first use, so that comparing stored runs needs no key. */
  grader(): Promise<Grader> {
    return (this.#grader ??= this.bench(judgesInUse(this.suite)).then((bench) => {
      this.#judges = bench;
      return openGrader(this.suite, bench, this.context);
    }));
  }

  /** The whole recording, where the target is a replay. */
  get recording(): Recording | undefined {
    const { target, directory, cases, samples } = this.suite;
    if (!("replay" in target) || this.#recording) return this.#recording;
    const path = resolve(directory, target.replay);
    this.#recording = readRecording(path);
    requireRows(
      this.#recording,
      path,
      cases.map(({ id }) => id),
      samples,
    );
    return this.#recording;
  }

  /** The target, ready to be called. A replay starts afresh each time, after the rows already `used`. */
  async target(recording = this.recording, used?: Map<string, number>): Promise<Target> {
    const { target, tools, secrets } = this.suite;
    if (recording) return finished(replayTarget(recording, used), target, this.context);
    for (const name of secrets) requireEnv(this.context.env, name);
    await this.#requirePrice(target);
    return (this.#target ??= openTarget(target, this.context, tools));
  }

  async sampler(target: Target, log: RunLog): Promise<Sampler> {
    const { suite, budget, context, options } = this;
    const tools = {
      suite,
      grade: await this.grader(),
      budget,
      signal: context.signal,
      abort: this.#stop,
      judgeOutage: () => this.#judges?.outage,
      onProgress: options.onProgress,
    };
    return new Sampler(tools, target, log);
  }

  /** The commit that is checked out. Without a store, git is not asked. */
  async revision(): ReturnType<typeof revisionOf> {
    const { store } = this.options;
    return store ? (this.#revision ??= revisionOf(store.directory)) : {};
  }

  /** Starts a run, holding the `inherited` samples of the runs that it continues or joins. */
  async startRun(
    details: Pick<RunHeader, "kind"> & Partial<RunHeader>,
    snapshot = this.today,
    inherited?: Samples,
  ): Promise<RunLog> {
    const { store } = this.options;
    const { now } = this;
    const id = newRunId(now);
    const header: RunHeader = {
      format: 1,
      id,
      suite: this.suite.name,
      tenant: this.suite.tenant,
      createdAt: now.toISOString(),
      ...(await this.revision()),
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

  close(): void {
    this.#stop();
    this.options.signal?.removeEventListener("abort", this.#stop);
    if (this.#reviews?.added.length) this.options.store?.addReviews(this.#reviews.added);
  }

  async #requirePrice(target: TargetConfig): Promise<void> {
    if (this.options.maxCost === undefined || !("provider" in target) || (await canBePriced(target))) return;
    throw new StillgoodError(
      "bad-input",
      `--max-cost cannot be kept: no price is known for ${quote(target.model)}. ` +
        "Give its target `price: { input, output }`, in dollars for a million tokens.",
    );
  }
}
