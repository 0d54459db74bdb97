import { Grading } from "./grading.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { type Served } from "../evidence/served.ts";
import type { Session } from "../session/session.ts";
export declare function align(grading: Grading, given: Evidence, { servedToday, isCandidate }?: {
    servedToday?: Served;
    isCandidate?: boolean;
}): Promise<Evidence>;
/** Known before any call: a side that must be graded again, and kept no replies. */
export declare function rescoringBlocker(session: Session, side: Evidence): string | undefined;
