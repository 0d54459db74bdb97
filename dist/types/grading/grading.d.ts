import { type Earlier } from "../checks/grader.ts";
import { type JudgePanel } from "../judges/panel.ts";
import { type Exchange } from "../model/case.ts";
import { type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { Opponents } from "./opponents.ts";
import { type Sample, type Slot } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
/** A reply as it was received, with the replies to the case's earlier turns. */
export type Conversation = Omit<Exchange, "item"> & {
    earlier?: Reply[];
};
/** A suite's checks and judges. They are opened on first use, so that comparing stored runs needs no key. */
export declare class Grading {
    #private;
    readonly session: Session;
    readonly judges: JudgePanel;
    /** Set where replies are compared with a baseline's. */
    opponents: Opponents | undefined;
    constructor(session: Session);
    /** Throws now what grading would throw later: a missing key, or a check that does not load. */
    connect(): Promise<void>;
    /** Grades the real reply, and gives the sample that is safe to store. */
    sampleFrom(item: Case, slot: Slot, { messages, reply, earlier }: Conversation, before?: Earlier, isCandidate?: boolean): Promise<Sample>;
}
/** Works through stored outputs within the budget. Half a measurement is worth nothing, so stopping is an error. */
export declare function forEachStored<T>({ budget, context }: Session, outputs: Iterable<T> | AsyncIterable<T>, work: (output: T) => Promise<number | undefined>): Promise<void>;
/** A stored run may have met another baseline, or none. What was judged against this one is not paid for again. */
export declare function casesToCompare({ session, opponents }: Grading, side: Evidence): Map<string, Case>;
