/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import type { CheckOf } from "../../suite/checks.ts";
import type { Exchange } from "../exchange.ts";
import type { Finding } from "../verdict.ts";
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
    /** Outputs that the file does not hold yet. */
    readonly added: object[];
    constructor(rows: readonly Review[]);
    judge(check: CheckOf<"rubric">, subject: unknown, { item }: Exchange): Finding;
}
