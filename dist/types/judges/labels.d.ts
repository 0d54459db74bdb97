import { type Judge, type JudgedSuite } from "./judge.ts";
import type { Question } from "./panel.ts";
export interface AuditQuestion extends Question {
    /** Undefined where a stronger judge is to give it. */
    label?: "pass" | "fail";
}
/** People's labels. A row with the id of a case takes that case's variables, unless it has its own. */
export declare function labelledQuestions(suite: JudgedSuite, judge: Judge): AuditQuestion[];
