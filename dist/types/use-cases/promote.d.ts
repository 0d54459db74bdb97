import { type Baseline } from "../baseline/format.ts";
import type { Migration } from "../baseline/migration.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface PromoteOptions extends Options {
    /** Why this is approved. */
    note?: string;
    /** Who approves it. The baseline records that. */
    by?: string;
    /** The baseline to replace. Default: the one in the store. */
    previous?: Baseline;
    /** Default: those in the store. */
    migrations?: readonly Migration[];
    /** Gives the hashes of baselines that the new one supersedes and that a shallow checkout does not show. */
    ancestors?: () => Promise<string[]>;
}
/** Makes the median of these runs the baseline, or throws saying why not. */
export declare function promote(suite: Suite, runs: Run | readonly Run[], options?: PromoteOptions): Promise<Baseline>;
/** `check` is a check of the same version. What its judges have said is not paid for again. */
export declare function promoteIn(session: Session, given: readonly Run[], options: PromoteOptions, check?: Run): Promise<Baseline>;
/** Calibrates only the new and edited cases into a baseline, and approves nothing else. */
export declare function promoteAdditions(suite: Suite, previous: Baseline | undefined, options?: PromoteOptions): Promise<Baseline>;
export declare function addCases(session: Session, previous: Baseline, options: PromoteOptions): Promise<Baseline>;
/** A conflicted or damaged baseline cannot be compared with, so replacing it always needs a note. */
export declare function unreadableProblem(previous: Baseline | undefined, { store, note }: PromoteOptions): string | undefined;
/** The runs of the latest calibration: what a bare `promote` approves. */
export declare function latestCalibration(store: Store): Promise<Run[]>;
/** Refuses a baseline that could never reach CI, where every job would then be green for want of one. */
export declare function requireCommittable(store: Store): void;
