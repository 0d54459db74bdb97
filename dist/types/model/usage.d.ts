/** What a reply and a single call to a model both record. */
import * as z from "zod";
export declare const finishSchema: z.ZodEnum<{
    complete: "complete";
    malformed: "malformed";
    refused: "refused";
    transport: "transport";
    truncated: "truncated";
}>;
export declare const usageSchema: z.ZodObject<{
    inputTokens: z.ZodOptional<z.ZodNumber>;
    outputTokens: z.ZodOptional<z.ZodNumber>;
    cachedInputTokens: z.ZodOptional<z.ZodNumber>;
    cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
    cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
    costUsd: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
