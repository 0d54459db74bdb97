/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { type CaseData } from "../model/case.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import type { Judge, Question } from "./judge.ts";
export declare const HUMAN = "human";
type Redact = (text: string) => string;
/** A row that we wrote has a `key`. One that the page saved has a `reviewKey`, which an audit takes for no variable. */
export declare const reviewSchema: z.ZodPipe<z.ZodObject<{
    key: z.ZodOptional<z.ZodString>;
    reviewKey: z.ZodOptional<z.ZodString>;
    label: z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodString, z.ZodEnum<{
        fail: "fail";
        pass: "pass";
    }>>>, unknown>;
    labelledAt: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$loose>, z.ZodTransform<{
    key: string;
    label: "fail" | "pass" | undefined;
    labelledAt: string | null | undefined;
    isFromPage: boolean;
}, {
    [x: string]: unknown;
    key?: string | undefined;
    reviewKey?: string | undefined;
    label?: "fail" | "pass" | undefined;
    labelledAt?: string | null | undefined;
}>>;
export type Review = z.output<typeof reviewSchema> & {
    place: string;
};
/** A label holds for as long as its case, its rubric and all that the judge would have seen stay the same. */
export declare function reviewKeyOf(question: Question, judge: Judge, redact: Redact): string;
/** The key of formats 1 and 2. It covers the output's text, and not what the feature did on the way to it. */
export declare function textKeyOf({ rubric, subject, exchange: { item } }: Question, redact: Redact): string;
/** Changes when a case is edited in a way that a person who labels its outputs would see. */
export declare function caseKeyOf({ vars, history, turns, expected }: CaseData): string;
export declare class Reviews {
    #private;
    /** A message for each output that was graded and whose labels disagree. */
    readonly conflicts: Set<string>;
    /** `append` takes each output that the file does not hold yet. */
    constructor(rows: readonly Review[], append: (row: object) => void, redact: Redact);
    get hasLabels(): boolean;
    /** Lets a label that names only this output's text hold for this very reply. `judge` is the one that the rubric names. */
    bindTextLabel(question: Question, judge: Judge): void;
    findingFor(question: Question, named: Judge): Finding;
}
export declare function awaitsReview(check: CheckResult): boolean;
export declare function reviewBlocker(awaiting: ReadonlySet<string> | undefined): string | undefined;
export {};
