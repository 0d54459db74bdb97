import type { Audit } from "../judges/audit.ts";
import type { Calibration } from "./calibration.ts";
import type { Baseline } from "./format.ts";
import type { Migration } from "./migration.ts";
import type { Move } from "./move.ts";
/** All that went into a new baseline. */
export interface Renewal {
    baseline: Baseline;
    calibration: Calibration;
    /** Absent for a suite's first baseline. */
    move?: Move;
    audits: Audit[];
    migration?: Migration;
}
export interface Acceptance {
    baseline: Baseline;
    /** Absent for a suite's first baseline. */
    move?: Move;
    /** Absent where only new cases were sampled. */
    calibration?: Calibration;
    /** The samples that it drew, beyond those that had been paid for. */
    samples: number;
}
