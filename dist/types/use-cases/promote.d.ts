import { type Baseline } from "../baseline/format.ts";
import { type Migration } from "../baseline/migration.ts";
import { Run } from "../run/run.ts";
import type { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface PromoteOptions extends Options {
    /** Why this is approved. */
    note?: string;
    /** The baseline to replace. Default: the one in the store. */
    previous?: Baseline;
    /** Default: those in the store. */
    migrations?: readonly Migration[];
    /** Gives the hashes of baselines that the new one supersedes and that a shallow checkout does not show. */
    ancestors?: () => Promise<string[]>;
}
/** Makes the median of these runs the baseline, or throws saying why not. */
export declare function promote(suite: Suite, given: Run | readonly Run[], options?: PromoteOptions): Promise<Baseline>;
/** Calibrates only the new and edited cases into a baseline, and approves nothing else. */
export declare function promoteAdditions(suite: Suite, old: Baseline | undefined, options?: PromoteOptions): Promise<Baseline>;
/** The store's baseline. One that is conflicted or damaged counts as none, so that a promotion can mend it. */
export declare function replaceableBaseline(store: Store): Promise<Baseline | undefined>;
/** The runs of the latest calibration: what a bare `promote` approves. */
export declare function latestCalibration(store: Store): Promise<Run[]>;
