import type { Evidence } from "../evidence/evidence.ts";
import type { Spending } from "../evidence/tally.ts";
import type { Grading } from "../grading/grading.ts";
import type { Session } from "../session/session.ts";
import type { Shift } from "./differences.ts";
/** The baseline as it was approved and under today's checks, and the new samples. */
export type GradedSides = Record<"approved" | "before" | "after", Evidence>;
/** New checks can fail nearly all of the baseline's replies. Both sides are then near zero, and nothing can fall. */
export declare function strictChecksProblem(rescored: readonly Shift[], after: Evidence): string | undefined;
/** A bug in the code that reads or checks answers spoils both sides alike, so comparing them would not show it. */
export declare function editedCodeProblem(session: Session, { approved, before }: GradedSides): string | undefined;
/** Shows the judges replies that are bad on purpose. That costs calls, so it is done only for a check that would pass. */
export declare function judgesProblem(grading: Grading, { approved, before, after }: GradedSides, isNewJudge: boolean, spending: Spending): Promise<string | undefined>;
