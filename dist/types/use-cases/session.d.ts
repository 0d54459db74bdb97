import type { RunHeader } from "../run/records.ts";
import { RunLog, type Samples } from "../run/run.ts";
import { Budget } from "../sampling/budget.ts";
import { type Progress, Sampler } from "../sampling/sampler.ts";
import { revisionOf } from "../store/git.ts";
import type { Store } from "../store/store.ts";
import { type Snapshot } from "../suite/setup.ts";
import type { Judge, Suite } from "../suite/suite.ts";
import { type Recording } from "../targets/replay.ts";
import type { Environment, Target, TargetContext } from "../targets/target.ts";
import { type Grader } from "../verdicts/grader.ts";
import { type Audit, type Routing } from "../verdicts/judges/audit.ts";
import { type JudgeBench } from "../verdicts/judges/bench.ts";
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
export declare function withSession<T>(suite: Suite, options: Options, work: (session: Session) => Promise<T>): Promise<T>;
export declare class Session {
    #private;
    readonly suite: Suite;
    readonly options: Options;
    readonly context: TargetContext;
    readonly audits: readonly Audit[];
    readonly routing: Routing;
    /** The suite as it stands today. */
    readonly today: Snapshot;
    readonly budget: Budget;
    constructor(suite: Suite, options: Options);
    get now(): Date;
    bench(judges: readonly Judge[]): Promise<JudgeBench>;
    /** Opened on first use, so that comparing stored runs needs no key. */
    grader(): Promise<Grader>;
    /** The whole recording, where the target is a replay. */
    get recording(): Recording | undefined;
    /** The target, ready to be called. A replay starts afresh each time, after the rows already `used`. */
    target(recording?: Recording | undefined, used?: Map<string, number>): Promise<Target>;
    sampler(target: Target, log: RunLog): Promise<Sampler>;
    /** The commit that is checked out. Without a store, git is not asked. */
    revision(): ReturnType<typeof revisionOf>;
    /** Starts a run, holding the `inherited` samples of the runs that it continues or joins. */
    startRun(details: Pick<RunHeader, "kind"> & Partial<RunHeader>, snapshot?: Snapshot, inherited?: Samples): Promise<RunLog>;
    close(): void;
}
