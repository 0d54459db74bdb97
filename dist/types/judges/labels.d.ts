import { type Judge, type JudgedSuite, type Question } from "./judge.ts";
export interface AuditQuestion extends Question {
    /** Undefined where a stronger judge is to give it. */
    label?: "pass" | "fail";
}
/**
 * People's labels, one for each output. A row with the id of a case takes that case's variables, unless it has its own.
 * A row that the page saved is left out once its case has been edited.
 */
export declare function labelledQuestions(suite: JudgedSuite, judge: Judge): AuditQuestion[];
