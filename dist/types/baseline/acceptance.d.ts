import type { Audit } from "../judges/audit.ts";
import type { Calibration } from "./calibration.ts";
import type { Baseline } from "./format.ts";
import type { Migration } from "./migration.ts";
import type { Move } from "./move.ts";
/** A new baseline, and all that went into it. */
export interface Acceptance {
    baseline: Baseline;
    /** Absent for a suite's first baseline. */
    move?: Move;
    /** Absent where only new cases were sampled. */
    calibration?: Calibration;
    /** The samples that it drew, beyond those that had been paid for. */
    samples: number;
    /** How many unchanged cases kept the old baseline's samples. */
    kept?: number;
    /** The audits and the migration note that were made along the way. */
    audits: Audit[];
    migration?: Migration & {
        path?: string;
    };
}
