import type { Snapshot } from "../suite/setup.ts";
import type { Verdict } from "../verdicts/verdict.ts";
import { type Measure } from "./metrics.ts";
import type { Ending, Mark, RunHeader, Sample } from "./records.ts";
import { type Loss, type Served, type Spending, Tally } from "./tally.ts";
export type Samples = () => AsyncIterable<Sample> | Iterable<Sample>;
/** One side of a comparison: a run, or the pooled runs of a baseline. */
export interface Evidence extends Snapshot {
    marks: ReadonlyMap<string, readonly Mark[]>;
    served: Served;
    /** The raw replies, where they were kept. */
    samples?: Samples;
}
/** Where a run's samples go as they arrive: a file, or memory. */
export interface Sink {
    write(line: Sample | Ending): void;
    samples: Samples;
}
export interface RunEvidence extends Evidence {
    header: RunHeader;
    samples: Samples;
    awaitingReview: ReadonlySet<string>;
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
    readonly undecided: string[];
    readonly losses: Loss[];
    constructor(header: RunHeader, snapshot: Snapshot, tally: Tally, ending: Ending, samples: Samples);
    get evidence(): RunEvidence;
}
/** A split among the few samples of a check that stopped early is not a verdict on the case. */
export declare function isUndecided(marks: readonly Mark[] | undefined, samples: number, minAgreement?: number): boolean;
/** A run in the making. Samples are only ever added. */
export declare class RunLog {
    #private;
    readonly tally: Tally;
    readonly header: RunHeader;
    readonly snapshot: Snapshot;
    constructor(header: RunHeader, snapshot: Snapshot, sink?: Sink);
    add(sample: Sample): void;
    marksOf(id: string): readonly Mark[];
    finish(ending: Ending): Run;
}
/** Ids sort by time, even within one millisecond, and the random end keeps two processes apart. */
export declare function newRunId(now: Date): string;
