import type { Sample } from "../run/records.ts";
import type { Run, Samples } from "../run/run.ts";
import type { Snapshot } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { type Baseline } from "./format.ts";
export declare const CALIBRATION_RUNS = 3;
export interface Promotion {
    suite: Suite;
    /** The cases to approve. */
    today: Snapshot;
    runs: readonly Run[];
    median: Run;
    promotedAt: string;
    note?: string;
    replaces: readonly string[];
}
/** The median run comes first among each case's samples. */
export declare function buildBaseline({ suite, today, runs, median, promotedAt, note, replaces, }: Promotion): Baseline;
/** The old baseline with some cases approved anew. All else about it stays as it was approved. */
export declare function withAdditions(old: Baseline, additions: Baseline): Baseline;
export declare function only(samples: Samples, keep: (sample: Sample) => boolean): Samples;
export declare function joined(parts: readonly Samples[]): Samples;
