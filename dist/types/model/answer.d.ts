import * as z from "zod";
export declare const answerSchema: z.ZodUnion<readonly [z.ZodObject<{
    regex: z.ZodString;
    flags: z.ZodOptional<z.ZodString>;
}, z.core.$strict>, z.ZodObject<{
    json: z.ZodString;
}, z.core.$strict>, z.ZodObject<{
    module: z.ZodString;
}, z.core.$strict>]>;
export type AnswerConfig = z.output<typeof answerSchema>;
/** The part of an output that the suite calls the answer, or why there is none. */
export type Answer = {
    value: unknown;
} | string;
export declare function answerReader(answer: Exclude<AnswerConfig, {
    module: string;
}> | undefined): (output: string) => Answer;
/** An answer or an expected one as a label. A list of acceptable answers is several. */
export declare function labelsIn(value: unknown, isLoose: boolean): string[];
export declare function isPositive(value: unknown, positive: string | undefined, isLoose?: boolean): boolean;
/** Stands for a label or an answer where texts are not kept. Undefined for a list or an object. */
export declare function labelHash(value: unknown, isLoose?: boolean): string | undefined;
