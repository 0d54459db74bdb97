import type { Run } from "../evidence/run.ts";
import { type Served } from "../evidence/served.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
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
export declare function withAdditions(old: Baseline, additions: Baseline, today: Snapshot): Baseline;
/** With the figures and the hash that follow from the rest. */
export declare function sealed(baseline: Baseline): Baseline;
export declare function servedIn(runs: readonly Run[]): Served;
