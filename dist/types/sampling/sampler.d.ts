import { type Ending, type Slot } from "../run/records.ts";
import type { RunLog } from "../run/run.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { type Target } from "../targets/target.ts";
import type { Grader } from "../verdicts/grader.ts";
import { type Budget } from "./budget.ts";
export interface Progress {
    /** What is going on, in a few words. */
    stage: string;
    done: number;
    total: number;
}
export interface SamplingTools {
    suite: Suite;
    grade: Grader;
    budget: Budget;
    signal: AbortSignal;
    /** Ends the calls in flight. */
    abort(): void;
    /** Why no more replies can be judged, once that is so. */
    judgeOutage(): string | undefined;
    onProgress?: (progress: Progress) => void;
}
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
    constructor(tools: SamplingTools, target: Target, log: RunLog);
    canFill({ item, batch, rounds }: Order): boolean;
    /** Fills the orders round by round across all cases, then redraws what losses left undecided. */
    fill(orders: readonly Order[], stage: string): Promise<void>;
    /** Fills cases up to `samples`, so that a report can say what became of them. */
    diagnose(items: readonly Case[]): Promise<void>;
}
