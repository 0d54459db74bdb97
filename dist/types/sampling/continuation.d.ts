/** What a run takes over from the one that it continues. */
import { Grading } from "../grading/grading.ts";
import type { Sample } from "../evidence/records.ts";
import { Run, RunLog } from "../evidence/run.ts";
import { type Samples } from "../evidence/samples.ts";
import type { Session } from "../session/session.ts";
import type { Source } from "./source.ts";
import { outdatedCases } from "../grading/staleness.ts";
export interface Inheritance {
    /** The samples that stand as they are. */
    kept: Samples;
    /** Adds the others, graded again, once the new run exists. */
    regradeInto: (log: RunLog) => Promise<void>;
}
export interface Omissions {
    /** The samples to leave out, so that they are drawn again. */
    isLost?: (sample: Sample, index: number) => boolean;
    retriesUnjudged?: boolean;
}
export declare function inheritFrom(grading: Grading, run: Run, { isLost, retriesUnjudged }?: Omissions): Inheritance;
/** What an outage took is drawn or judged again. Errors from before it are kept, since they may be the app's own. */
export declare function lostToOutage({ status, evidence }: Run, { target }: Source): Promise<Omissions>;
/** Whether a run has verdicts that should not be approved as they stand. */
export declare function needsGradingAgain(session: Session, run: Run): boolean;
export declare function isGradedAsToday(session: Session, run: Run, casesToGrade?: typeof outdatedCases): boolean;
