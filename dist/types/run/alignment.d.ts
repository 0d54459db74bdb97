import { Grading } from "./grading.ts";
import type { Evidence } from "./run.ts";
import { type Served } from "./served.ts";
import type { Session } from "./session.ts";
import { type Spending } from "./tally.ts";
export interface Aligned {
    evidence: Evidence;
    /** Set where replies had to be graded again: what the judges spent on that. */
    judging?: Spending;
    /** Set where they had to be, and could not. */
    blocker?: string;
    /** Whether the user's own checks now grade them differently, though no hash shows an edit. */
    hasUnseenEdit?: boolean;
}
export declare function align(grading: Grading, side: Evidence, { servedToday, isCandidate }?: {
    servedToday?: Served;
    isCandidate?: boolean;
}): Promise<Aligned>;
/** Known before any call: a side that must be graded again, and kept no replies. */
export declare function rescoringBlocker(session: Session, side: Evidence): string | undefined;
