import type { CheckResult, Finding } from "../model/verdict.ts";
import { type TargetContext } from "../targets/target.ts";
import type { Judge, Question } from "./judge.ts";
import { type Reviews } from "./reviews.ts";
import { type Routes } from "./routing.ts";
/** Judgements that need not be paid for again. */
export interface StoredJudgements {
    results: readonly CheckResult[];
    /** Set where only our own reading has changed: the stored replies then stand whatever they say, and no judge is called. */
    areFinal?: boolean;
    /** Set where a judgement that gave no verdict is read again too. Otherwise the judge gets another try. */
    keepsUnreadable?: boolean;
}
type Ask = (question: Question, stored?: StoredJudgements) => Promise<Finding>;
type Prefer = (question: Question, opponent: {
    text: string;
    index: number;
}, stored?: StoredJudgements) => Promise<Finding>;
export interface JudgePanel {
    /** Asks the judge that the case's family is routed to. */
    ask: Ask;
    /** Asks in both orders whether the output is better than another. */
    prefer: Prefer;
    /** Asks one named judge, whatever the routes say. */
    askOne: (name: string, question: Question) => Promise<Finding>;
    /** Throws where a judge lacks its key or does not load. Until then, each is opened when it is first called. */
    connect: () => Promise<void>;
    /** Set once a judge has stopped answering altogether. */
    outage?: string;
}
export declare function openPanel(judges: readonly Judge[], routes: Routes, reviews: Reviews, context: TargetContext): JudgePanel;
export {};
