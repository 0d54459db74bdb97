import { Run } from "../evidence/run.ts";
import type { Suite } from "../suite/suite.ts";
import { type Noise } from "./noise.ts";
export interface Calibration {
    suite: string;
    runs: Run[];
    /** The id of the run to promote. Absent, like `noise`, where the calibration was cut short. */
    median?: string;
    noise?: Noise;
    /** Why `promote` would refuse these runs, where too few of their samples could be graded. */
    problem?: string;
}
export declare function calibrationOf(suite: Suite, runs: Run[]): Calibration;
