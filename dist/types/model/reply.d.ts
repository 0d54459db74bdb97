import * as z from "zod";
import { type Message } from "./message.ts";
export declare const usageSchema: z.ZodObject<{
    inputTokens: z.ZodOptional<z.ZodNumber>;
    outputTokens: z.ZodOptional<z.ZodNumber>;
    cachedInputTokens: z.ZodOptional<z.ZodNumber>;
    cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
    cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
    costUsd: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
export type Usage = z.output<typeof usageSchema>;
export declare const replySchema: z.ZodObject<{
    finish: z.ZodEnum<{
        complete: "complete";
        malformed: "malformed";
        refused: "refused";
        transport: "transport";
        truncated: "truncated";
    }>;
    output: z.ZodString;
    thinking: z.ZodOptional<z.ZodString>;
    finishReason: z.ZodOptional<z.ZodString>;
    error: z.ZodOptional<z.ZodString>;
    isBusy: z.ZodOptional<z.ZodBoolean>;
    model: z.ZodOptional<z.ZodString>;
    fingerprint: z.ZodOptional<z.ZodString>;
    serviceTier: z.ZodOptional<z.ZodString>;
    usage: z.ZodOptional<z.ZodObject<{
        inputTokens: z.ZodOptional<z.ZodNumber>;
        outputTokens: z.ZodOptional<z.ZodNumber>;
        cachedInputTokens: z.ZodOptional<z.ZodNumber>;
        cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
        cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
        costUsd: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>;
    toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodOptional<z.ZodString>;
        name: z.ZodString;
        arguments: z.ZodOptional<z.ZodUnknown>;
        result: z.ZodOptional<z.ZodUnknown>;
    }, z.core.$strip>>>;
    metadata: z.ZodOptional<z.ZodUnknown>;
    latencyMs: z.ZodOptional<z.ZodNumber>;
    retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
        error: z.ZodString;
        latencyMs: z.ZodNumber;
        isOwn: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Reply = z.output<typeof replySchema> & {
    /** Where it calls tools: the message to hand back, with the API's own ids. It is never stored. */
    message?: Message;
};
export type Finish = Reply["finish"];
export declare function failure(error: string, status?: number): Reply;
export declare function isEmptyReply({ output, toolCalls, metadata }: Reply): boolean;
/** The error that counts against the target in a reply, even where a retry then got through. */
export declare function errorOf({ finish, error, isBusy, retried }: Reply): string | undefined;
/** What some replies cost, or undefined where one that was answered has no price. */
export declare function costOfReplies(replies: readonly Reply[]): number | undefined;
/** Undefined where any part is unknown. */
export declare function totalOf(values: (number | undefined)[]): number | undefined;
/** A copy with each text that checks can see passed through `change`, always in the same order. */
export declare function mapGradedTexts(reply: Reply, change: (text: string) => string): Reply;
