import { type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { Grading } from "./grading.ts";
import { type Sample } from "./records.ts";
import type { Evidence } from "./run.ts";
import type { Session } from "./session.ts";
import { type Snapshot } from "./snapshot.ts";
export interface RegradeSettings {
    /** Whether judges are asked afresh, and not only where their question or identity has changed. */
    asksAgain?: boolean;
    /** Whether they are new replies, which `preference` checks compare with the baseline's. */
    isCandidate?: boolean;
    take: (sample: Sample, original: Sample) => void;
}
/** Grades a side's replies to these cases again. */
export declare function regrade(grading: Grading, side: Evidence, items: ReadonlyMap<string, Case>, { asksAgain, isCandidate, take }: RegradeSettings): Promise<void>;
export declare function paidFor(sample: Sample, original: Sample): Reply[];
/** What describes some stored replies once they have been graded again: their own prompts, and today's checks. */
export declare function rescoredSnapshot({ suite, today }: Session, side: Evidence): Snapshot;
