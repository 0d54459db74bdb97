import { type Evidence } from "../evidence/evidence.ts";
import type { Run } from "../evidence/run.ts";
import type { Grading } from "../grading/grading.ts";
import type { Comparison, Reference } from "./comparison.ts";
export interface Sampled {
    run: Run;
    reference?: Reference;
    /** The reference's evidence and the run's, both under today's checks. */
    before?: Evidence;
    after: Evidence;
    /** Whether whole batches were asked for. */
    full?: boolean;
}
export declare function conclude(grading: Grading, { run, reference, before, after, full }: Sampled): Promise<Comparison>;
/** Where the answer is known to be "cannot tell", no call is paid for and no run is stored. */
export declare function concludeUnsampled(grading: Grading, reference: Reference | undefined, blocker?: string): Promise<Comparison>;
