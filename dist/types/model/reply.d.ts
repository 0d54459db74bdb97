import * as z from "zod";
import { type Message } from "./message.ts";
import { usageSchema } from "./usage.ts";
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
    toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
    metadata: z.ZodOptional<z.ZodUnknown>;
    misreading: z.ZodOptional<z.ZodEnum<{
        blocks: "blocks";
        doubled: "doubled";
        lost: "lost";
    }>>;
    earlierUsage: z.ZodOptional<z.ZodObject<{
        inputTokens: z.ZodOptional<z.ZodNumber>;
        outputTokens: z.ZodOptional<z.ZodNumber>;
        cachedInputTokens: z.ZodOptional<z.ZodNumber>;
        cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
        cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
        costUsd: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>;
    requestHash: z.ZodOptional<z.ZodString>;
    latencyMs: z.ZodOptional<z.ZodNumber>;
    retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
        error: z.ZodString;
        latencyMs: z.ZodNumber;
        isOwn: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>>;
    modelCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
        api: z.ZodString;
        hash: z.ZodString;
        headersHash: z.ZodOptional<z.ZodString>;
        settings: z.ZodRecord<z.ZodString, z.ZodString>;
        request: z.ZodOptional<z.ZodArray<z.ZodObject<{
            role: z.ZodString;
            text: z.ZodOptional<z.ZodString>;
            hashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>>>;
        repeatedParts: z.ZodOptional<z.ZodInt>;
        status: z.ZodOptional<z.ZodInt>;
        isStreamed: z.ZodOptional<z.ZodBoolean>;
        response: z.ZodOptional<z.ZodUnknown>;
        finish: z.ZodOptional<z.ZodEnum<{
            complete: "complete";
            malformed: "malformed";
            refused: "refused";
            transport: "transport";
            truncated: "truncated";
        }>>;
        finishReason: z.ZodOptional<z.ZodString>;
        error: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        usage: z.ZodOptional<z.ZodObject<{
            inputTokens: z.ZodOptional<z.ZodNumber>;
            outputTokens: z.ZodOptional<z.ZodNumber>;
            cachedInputTokens: z.ZodOptional<z.ZodNumber>;
            cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
            cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
            costUsd: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        latencyMs: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>>;
    asReturned: z.ZodOptional<z.ZodObject<{
        finish: z.ZodEnum<{
            complete: "complete";
            malformed: "malformed";
            refused: "refused";
            transport: "transport";
            truncated: "truncated";
        }>;
        finishReason: z.ZodOptional<z.ZodString>;
        error: z.ZodOptional<z.ZodString>;
        isBusy: z.ZodOptional<z.ZodBoolean>;
        toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodOptional<z.ZodString>;
            name: z.ZodString;
            arguments: z.ZodOptional<z.ZodUnknown>;
            result: z.ZodOptional<z.ZodUnknown>;
        }, z.core.$strip>>>;
        toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
    }, z.core.$strip>>;
    isAsReturned: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
export type Reply = z.output<typeof replySchema> & {
    /** Where it calls tools: the message to hand back, with the API's own ids. It is never stored. */
    message?: Message;
};
export type Finish = Reply["finish"];
/** The reply as it would be had the app not been observed, for comparing it with a baseline that was not. */
export declare function asReturned(reply: Reply): Reply;
export declare function failure(error: string, status?: number): Reply;
/** The step of each tool call. Where none are recorded, an app has listed its calls in the order that it made them. */
export declare function stepsOf({ toolCalls, toolSteps }: Reply): number[];
/** The `toolSteps` of the calls in one message of a model. */
export declare function inOneStep(calls?: readonly unknown[]): number[] | undefined;
/** The tool calls of several replies in a row, with their steps counted on from one reply to the next. */
export declare function callsOfAll(replies: readonly Reply[]): Pick<Reply, "toolCalls" | "toolSteps">;
export declare function isEmptyReply({ output, toolCalls, metadata }: Reply): boolean;
/** The error that counts against the target in a reply, even where a retry then got through. */
export declare function errorOf({ finish, error, isBusy, retried }: Reply): string | undefined;
/** What some replies cost, or undefined where one that was answered has no price. */
export declare function costOfReplies(replies: readonly Reply[]): number | undefined;
/** Undefined where any part is unknown. */
export declare function totalOf(values: (number | undefined)[]): number | undefined;
/** A copy with each text that checks can see passed through `change`, always in the same order. */
export declare function mapGradedTexts(reply: Reply, change: (text: string) => string): Reply;
