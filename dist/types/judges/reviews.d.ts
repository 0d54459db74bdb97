/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { type CaseData, type Exchange } from "../model/case.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import type { Rubric } from "./judge.ts";
export declare const HUMAN = "human";
export declare const passOrFail: z.ZodPipe<z.ZodString, z.ZodEnum<{
    fail: "fail";
    pass: "pass";
}>>;
/** A row that we wrote has a `key`. One that the page saved has a `reviewKey`, which an audit takes for no variable. */
export declare const reviewSchema: z.ZodPipe<z.ZodObject<{
    key: z.ZodOptional<z.ZodString>;
    reviewKey: z.ZodOptional<z.ZodString>;
    label: z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodString, z.ZodEnum<{
        fail: "fail";
        pass: "pass";
    }>>>, unknown>;
}, z.core.$loose>, z.ZodTransform<{
    key: string;
    label: "fail" | "pass" | undefined;
}, {
    [x: string]: unknown;
    key?: string | undefined;
    reviewKey?: string | undefined;
    label?: "fail" | "pass" | undefined;
}>>;
export type Review = z.output<typeof reviewSchema>;
/** A label holds for as long as all that the person saw stays the same. */
export declare function reviewKeyOf({ text, not }: Rubric, output: string, item: CaseData): string;
export declare class Reviews {
    #private;
    /** `append` takes each output that the file does not hold yet. */
    constructor(rows: readonly Review[], append: (row: object) => void, redact: (text: string) => string);
    findingFor(check: Rubric, subject: unknown, { item }: Exchange): Finding;
}
export declare function awaitsReview(check: CheckResult): boolean;
export declare function reviewBlocker(awaiting: ReadonlySet<string>): string | undefined;
