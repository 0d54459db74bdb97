import type { JudgedSuite, Question, Rubric } from "./judge.ts";
/** Replies that are bad on purpose, in the ways that rubrics most often care about. A judge should fail some. */
export declare const BAD_REPLIES: string[];
/** Each of them as a reply to one of these cases. */
export declare function badQuestions(rubricOf: (item: JudgedSuite["cases"][number]) => Rubric | undefined, cases: JudgedSuite["cases"]): Question[];
