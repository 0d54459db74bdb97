import type { BestApproved } from "../comparison/comparison.ts";
import { type Differences, type Shift } from "../comparison/differences.ts";
import { type Baseline } from "./format.ts";
import { type Migration } from "./migration.ts";
/** What a promotion approves: one baseline against the one before it, each under its own rules. */
export interface Move extends Differences {
    shifts: Shift[];
    /** Where the judge changed: the pass rate of the old baseline's replies under the new judge, if it was measured. */
    rescored?: number;
    to: Pick<Baseline, "promotedAt" | "note" | "calibrated" | "acceptedBy" | "gaveUp"> & {
        best?: BestApproved;
    };
}
export declare function moveBetween(from: Baseline, to: Baseline, migrations: readonly Migration[]): Move;
