import type { Baseline } from "../baseline/format.ts";
import { type Migration } from "../baseline/migration.ts";
import { type Move } from "../baseline/move.ts";
import type { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Audit } from "../verdicts/judges/audit.ts";
import { type PromoteOptions } from "./promote.ts";
import { type Calibration } from "./run.ts";
export interface Renewal {
    baseline: Baseline;
    calibration: Calibration;
    /** Absent for a suite's first baseline. */
    move?: Move;
    audits: Audit[];
    migration?: Migration;
}
/** All that a new baseline takes, in one go: audits, a calibration, a migration note and the promotion. */
export declare function renewBaseline(suite: Suite, given: PromoteOptions & {
    store: Store;
    note: string;
}): Promise<Renewal>;
