import type { Reference } from "../comparison/comparison.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { type Baseline } from "./format.ts";
/** A baseline, or a run that stands in for one, with its cases matched to today's. */
export declare function referenceOf({ suite, today }: Session, given: Baseline | Run | undefined): Reference | undefined;
/** The session in which new replies are graded like those of this baseline, which may have no observations. */
export declare function sessionAgainst(session: Session, given: Baseline | Run | undefined): Session;
