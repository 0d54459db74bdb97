/** Which stored verdicts today's checks might not give. */
import type { Check } from "../checks/check.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
/** Today's cases that a side was given the same input for. */
export declare function sameInputs({ cases }: Suite, side: Pick<Evidence, "cases">): Map<string, Case>;
/** The cases for which the user has changed a check, a value that it reads, or a judge. */
export declare function casesWithEditedChecks({ suite, today }: Session, side: Evidence, servedAnew?: readonly string[]): Map<string, Case>;
/** Those, and the cases that an earlier version of stillgood graded. */
export declare function outdatedCases(session: Session, side: Evidence, servedAnew?: readonly string[]): Map<string, Case>;
/** The outdated cases, and those that a person grades, since a label may have been given or corrected since. */
export declare function staleCases(session: Session, side: Evidence, servedAnew?: readonly string[]): Map<string, Case>;
/** The version of the grader behind each of a side's cases. */
export declare function gradersOf({ cases }: Evidence): Map<string, number>;
/** Version 3 changed how lists and transcripts are searched, how tool calls are matched and ordered, and what judges see of earlier turns. */
export declare function isChangedInVersion3({ type, on, rubric }: Check, { turns }: Case, { answer }: Suite): boolean;
