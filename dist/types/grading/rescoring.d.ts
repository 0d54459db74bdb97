import { type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { type PromptTexts } from "../suite/prompts.ts";
import type { Served } from "../evidence/served.ts";
import { Grading } from "./grading.ts";
import { type Sample } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
import { type Snapshot } from "../evidence/snapshot.ts";
export interface RegradeSettings {
    /** Whether judges are asked afresh, and not only where their question or identity has changed. */
    asksAgain?: boolean;
    /** Whether a judgement that gave no verdict stands, unless the user has edited its case's checks. */
    keepsUnreadable?: boolean;
    /** Whether they are new replies, which `preference` checks compare with the baseline's. */
    isCandidate?: boolean;
    /** What answers today. It shows how an earlier version misread the stored replies. */
    servedToday?: Served;
    take: (sample: Sample, original: Sample) => void;
}
/** Grades a side's replies to these cases again. */
export declare function regrade(grading: Grading, side: Evidence, items: ReadonlyMap<string, Case>, { asksAgain, keepsUnreadable, isCandidate, servedToday, take }: RegradeSettings): Promise<void>;
/** The prompts that a side's replies were asked with. */
export declare function promptsOf({ config }: Snapshot): PromptTexts;
export declare function paidFor(sample: Sample, original: Sample): Reply[];
/** What describes some stored replies once they have been graded again: their own prompts, and today's checks. */
export declare function rescoredSnapshot({ suite, today }: Session, side: Evidence): Snapshot;
