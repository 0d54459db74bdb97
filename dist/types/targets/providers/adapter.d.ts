import * as z from "zod";
import type { Params, ProviderConfig } from "../../suite/target-schema.ts";
import type { Attempt } from "../http/failures.ts";
import type { Message, Tool } from "../target.ts";
export interface Call {
    model: string;
    messages: Message[];
    params: Omit<Params, "responseSchema">;
    tools?: Tool[];
    schema?: Record<string, unknown>;
}
/** All that differs between APIs. Retries, errors, secrets and prices are shared. */
export interface Adapter {
    /** Undefined where the suite must give `baseUrl`. */
    baseUrl?: string;
    /** Undefined where only a key that the suite names is sent. */
    keyEnv?: string;
    path(config: ProviderConfig): string;
    auth(key: string): Record<string, string>;
    body(call: Call): Record<string, unknown>;
    /** Undefined where the body is not a reply of this API. */
    read(json: unknown): Attempt | undefined;
}
export declare const maybeText: z.ZodCatch<z.ZodOptional<z.ZodString>>;
export declare const maybeCount: z.ZodCatch<z.ZodOptional<z.ZodNumber>>;
export declare function maybe<Shape extends z.ZodRawShape>(shape: Shape): z.ZodOptional<z.ZodNullable<z.ZodObject<Shape>>>;
export declare function bearer(key: string): Record<string, string>;
/** For APIs that take system text apart from the conversation. */
export declare function splitSystem(messages: readonly Message[]): {
    system?: string;
    chat: Message[];
};
/** `toolChoice` in an API's own words: one of its three modes, or the name of a tool. */
export declare function toolChoiceOf(choice: string | undefined, modes: Record<"auto" | "required" | "none", unknown>, named: (name: string) => unknown): unknown;
/** Undefined for a group of settings of which none is set, so that it is left out of the request. */
export declare function ifAnySet<Group extends object>(group: Group): Group | undefined;
export declare const OPENAI_TOOL_MODES: {
    auto: string;
    required: string;
    none: string;
};
/** OpenAI enforces a schema only in strict mode. */
export declare function openAiSchema(schema: Record<string, unknown>): Record<string, unknown>;
