import type { Case } from "../suite/cases.ts";
import { type Target } from "../targets/target.ts";
import { Grading } from "./grading.ts";
import { type Ending, type Slot } from "./records.ts";
import { Run, type RunLog } from "./run.ts";
import type { Session } from "./session.ts";
/** Bring a case up to this many planned samples in one batch. */
export interface Order {
    item: Case;
    batch: Slot["batch"];
    rounds: number;
}
/** Draws samples into a run. */
export declare class Sampler {
    #private;
    /** Set once no more can be drawn, with the reason. */
    halt: Ending | undefined;
    readonly log: RunLog;
    /** `session` is another than the grading's own where a variant of the feature is sampled. */
    constructor(grading: Grading, target: Target, log: RunLog, session?: Session);
    /** Draws whole first batches, and ends the run. */
    sampleFully(cases: readonly Case[], stage: string): Promise<Run>;
    canFill({ item, batch, rounds }: Order): boolean;
    /** Fills the orders round by round across all cases, then redraws what losses left undecided. */
    fill(orders: readonly Order[], stage: string): Promise<void>;
    /** Draws exactly so many more for each case, with no redraws. */
    drawMore(items: readonly Case[], times: number, stage: string): Promise<void>;
    /** Fills cases up to `samples`, so that a report can say what became of them. */
    diagnose(items: readonly Case[]): Promise<void>;
}
