import type { Aligned } from "../run/alignment.ts";
import { Grading } from "../run/grading.ts";
import { type Evidence, Run } from "../run/run.ts";
import { type Comparison } from "./comparison.ts";
/** What a run is held against. */
export interface Against {
    /** As it was approved. */
    evidence: Evidence;
    /** Set where it is another run, and not a baseline. */
    isRun?: boolean;
    /** A baseline's own. */
    hash?: string;
    about: Omit<NonNullable<Comparison["against"]>, "ageDays">;
}
interface Sides {
    run: Run;
    candidate: Aligned;
    against?: Against;
    baseline?: Aligned;
    full: boolean;
    /** Whether a failure is followed by experiments to find its cause. */
    seeksCause?: boolean;
    /** Whether the run was made some time ago. */
    isStored?: boolean;
}
export declare function conclude(grading: Grading, sides: Sides): Promise<Comparison>;
/** Where the answer is known to be "cannot tell", no call is paid for and no run is stored. */
export declare function concludeUnsampled(grading: Grading, against: Against | undefined, blocker?: string): Promise<Comparison>;
/** Whether a check is not green although nothing that we track has changed. */
export declare function isUnexplained({ outcome, promptDiffs, changes, cause }: Comparison): boolean;
export {};
