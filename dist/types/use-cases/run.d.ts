import { type Noise } from "../baseline/noise.ts";
import type { RunHeader } from "../run/records.ts";
import { type Run, type RunLog } from "../run/run.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { Target } from "../targets/target.ts";
import { type Options, type Session } from "./session.ts";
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
export declare function run(suite: Suite, options?: RunOptions): Promise<Run>;
/** Runs the frozen system three times, and measures its noise. */
export declare function calibrate(suite: Suite, options?: Options): Promise<Calibration>;
export declare function threeRuns(session: Session, kind: RunHeader["kind"], cases: readonly Case[]): Promise<Run[]>;
/** Opens the target and starts a run, which carries on from `earlier` where one is given. */
export declare function startSampling(session: Session, details: Pick<RunHeader, "kind"> & Partial<RunHeader>, earlier?: Run): Promise<{
    target: Target;
    log: RunLog;
}>;
/** Only a whole run enters the trends. */
export declare function remembered(session: Session, finished: Run, outcome?: string): Run;
