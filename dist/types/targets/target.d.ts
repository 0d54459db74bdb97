/** The contract between sampling and whatever answers: a provider, the user's app, or a recording. */
import * as z from "zod";
export declare const messageSchema: z.ZodObject<{
    role: z.ZodEnum<{
        assistant: "assistant";
        system: "system";
        user: "user";
    }>;
    content: z.ZodString;
}, z.core.$strip>;
export type Message = z.output<typeof messageSchema>;
export interface Tool {
    name: string;
    description?: string;
    parameters: Record<string, unknown>;
    strict?: boolean;
}
export interface Request {
    id: string;
    vars: Readonly<Record<string, unknown>>;
    messages: Message[];
    /** A shape for the reply, asked for only where the model supports it. */
    preferredSchema?: Record<string, unknown>;
}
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
        name: z.ZodString;
        arguments: z.ZodOptional<z.ZodUnknown>;
    }, z.core.$strip>>>;
    metadata: z.ZodOptional<z.ZodUnknown>;
    latencyMs: z.ZodOptional<z.ZodNumber>;
    retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
        error: z.ZodString;
        latencyMs: z.ZodNumber;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Reply = z.output<typeof replySchema>;
export type Finish = Reply["finish"];
export type ToolCall = NonNullable<Reply["toolCalls"]>[number];
export interface Target {
    /** Failures are replies. It throws only when no later call can succeed either. */
    call(request: Request): Promise<Reply>;
    /** How many calls it can be given at once. */
    concurrency: number;
    /** Only for a recording, which can run out. */
    recording?: {
        remaining(id: string): number;
    };
}
export type Environment = Readonly<Record<string, string | undefined>>;
export interface TargetContext {
    directory: string;
    env: Environment;
    /** What the user's modules and commands get. */
    childEnv: Environment;
    /** Takes each line that the user's code prints. */
    log: (line: string) => void;
    redact: (text: string) => string;
    /** Aborted when the work ends, however it ends: the target then lets go of all that it holds. */
    signal: AbortSignal;
    concurrency?: number;
}
/** What a target function is given. It never sees `expected`. */
export interface TargetInput {
    id: string;
    vars: Readonly<Record<string, any>>;
    messages: Message[];
    signal: AbortSignal;
}
export interface TargetOutput {
    output: unknown;
    finishReason?: string | null;
    model?: string;
    usage?: Usage;
    toolCalls?: ToolCall[];
    metadata?: unknown;
}
export type TargetFunction = (input: TargetInput) => string | TargetOutput | Promise<string | TargetOutput>;
export declare const DEFAULT_TIMEOUT_SECONDS = 120;
export declare const MAX_REPLY_BYTES: number;
export declare const REPLY_TOO_LARGE = "the reply is over the limit of 16 MiB";
export declare function failure(error: string): Reply;
export declare function timedOut(seconds: number): string;
/** The target has stopped answering altogether. */
export declare class Outage extends Error {
}
