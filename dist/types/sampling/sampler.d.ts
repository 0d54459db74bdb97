import { type Target } from "../targets/target.ts";
import { type SamplesNeeded } from "../evidence/batches.ts";
import type { Grading } from "../grading/grading.ts";
import { type Ending } from "../evidence/records.ts";
import type { Run, RunLog } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
export interface SamplerSettings {
    /** Set where another version of the feature is sampled. Default: the grading's own. */
    session?: Session;
    /** Whether a case that lost samples left undecided is drawn again. Default: true. */
    redraws?: boolean;
}
/** Draws samples from one target into one run, and grades them. */
export declare class Sampler {
    #private;
    /** Set once no more can be drawn, with the reason. */
    halt: Ending | undefined;
    readonly log: RunLog;
    constructor(grading: Grading, target: Target, log: RunLog, settings?: SamplerSettings);
    /** Draws a whole first batch, from a process that has not seen its cases, and ends the run. */
    sampleFully(cases: SamplesNeeded["cases"], stage: string): Promise<Run>;
    /** False where sampling has halted, or a replay has too few rows left. */
    canFill(needs: SamplesNeeded): boolean;
    /** Draws what the cases lack, a round at a time across all of them. Then it redraws those that losses left undecided. */
    fill(needs: readonly SamplesNeeded[], stage: string): Promise<void>;
}
