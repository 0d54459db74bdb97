import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { Evidence } from "./run.ts";
import type { Session } from "./session.ts";
/** Today's cases that a side was given the same input for. */
export declare function sameInputs({ cases }: Suite, side: Pick<Evidence, "cases">): Map<string, Case>;
/** The cases for which the user has changed a check, a value that it reads, or a judge. */
export declare function casesWithEditedChecks({ suite, today }: Session, side: Evidence, servedAnew?: readonly string[]): Map<string, Case>;
/** Those, and the cases that an earlier version of stillgood graded. */
export declare function staleCases(session: Session, side: Evidence, servedAnew?: readonly string[]): Map<string, Case>;
