/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { type Exchange } from "../model/case.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import type { Rubric } from "./judge.ts";
export declare const HUMAN = "human";
export declare const passOrFail: z.ZodPipe<z.ZodString, z.ZodEnum<{
    fail: "fail";
    pass: "pass";
}>>;
export declare const reviewSchema: z.ZodObject<{
    key: z.ZodString;
    label: z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodString, z.ZodEnum<{
        fail: "fail";
        pass: "pass";
    }>>>, unknown>;
}, z.core.$loose>;
export type Review = z.output<typeof reviewSchema>;
export declare class Reviews {
    #private;
    /** `append` takes each output that the file does not hold yet. */
    constructor(rows: readonly Review[], append: (row: object) => void, redact: (text: string) => string);
    findingFor(check: Rubric, subject: unknown, { item }: Exchange): Finding;
}
export declare function awaitsReview(check: CheckResult): boolean;
export declare function reviewBlocker(awaiting: ReadonlySet<string>): string | undefined;
