import { type Verdict } from "../model/verdict.ts";
import type { Evidence } from "./evidence.ts";
import { type Measure } from "./majority-metrics.ts";
import { type SampledCase } from "./metrics.ts";
import type { Ending, RunHeader, Sample, SampleResult } from "./records.ts";
import type { Samples } from "./samples.ts";
import type { Snapshot } from "./snapshot.ts";
import { type Loss, type Spending, Tally } from "./tally.ts";
import type { SentLog } from "./sent.ts";
/** Where a run's samples go as they arrive: a file, or memory. */
export interface Sink {
    write(line: Sample | Ending): void;
    samples: Samples;
}
/** A finished run. Its own fields are the run summary that `--json` prints. */
export declare class Run {
    #private;
    readonly id: string;
    readonly status: Ending["end"];
    /** Why it is not complete. */
    readonly why?: string;
    /** The runs that it continues, rescores or merges. */
    readonly origin?: string[];
    /** Requests to the target, retries included. */
    readonly calls: number;
    readonly verdicts: Record<Verdict, number>;
    readonly metrics: Record<string, Measure>;
    readonly usage: Omit<Spending, "calls">;
    readonly judgeUsage?: Spending;
    /** The cases that mostly gave a wrong or an unusable reply. */
    readonly failing: string[];
    readonly undecided: string[];
    readonly losses: Loss[];
    /** How many replies failed `equals` only by the markup, quotes or full stop around them. */
    readonly decorated?: number;
    constructor(header: RunHeader, snapshot: Snapshot, tally: Tally, ending: Ending, samples: Samples);
    /** What is known of its calls to models, where the app was observed. */
    get sent(): SentLog | undefined;
    /** Whether any case of it was not sampled anew. */
    get hasReused(): boolean;
    get header(): RunHeader;
    get evidence(): Evidence & {
        samples: Samples;
    };
}
export declare function isFailing(results: readonly SampleResult[]): boolean;
/** A split among the few samples of a check that stopped early is not a verdict on the case. */
export declare function isUndecided(results: readonly SampleResult[] | undefined, samples: number, minAgreement?: number): boolean;
export declare function sampledCases({ cases, results }: Pick<Evidence, "cases" | "results">): SampledCase[];
/** A run in the making. Samples are only ever added. */
export declare class RunLog {
    #private;
    readonly tally: Tally;
    readonly header: RunHeader;
    readonly snapshot: Snapshot;
    constructor(header: RunHeader, snapshot: Snapshot, sink?: Sink);
    add(sample: Sample): void;
    /** The samples so far. Its results grow as more are added. */
    get evidence(): Evidence;
    resultsOf(id: string): readonly SampleResult[];
    finish(ending: Ending): Run;
}
/**
 * Ids sort in the order made, even within one millisecond, and even after a run whose clock was fast: `latest` is the
 * last id in the store. The random end keeps two processes apart.
 */
export declare function newRunId(now: Date, latest?: string): string;
