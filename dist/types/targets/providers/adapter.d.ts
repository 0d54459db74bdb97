import * as z from "zod";
import type { ContentPart, Message, Tool } from "../../model/message.ts";
import type { Finish } from "../../model/reply.ts";
import type { HttpRequest } from "../http/connection.ts";
import type { Attempt } from "../http/failures.ts";
import type { Params } from "../params.ts";
import type { Environment } from "../target.ts";
/** The keys of a target that say where a model is, and how to be let in. */
export interface ModelAddress {
    model: string;
    baseUrl?: string;
    apiKeyEnv?: string | false;
    apiVersion?: string;
    region?: string;
}
export interface Call {
    model: string;
    messages: Message[];
    params: Omit<Params, "responseSchema">;
    tools?: Tool[];
    schema?: Record<string, unknown>;
}
/** A way to authenticate other than a key in a header. */
export interface Signer {
    /** The variable that holds its secret. */
    keyEnv: string;
    open(): (request: HttpRequest) => Promise<HttpRequest>;
}
/** A reply as its API gave it. `finish` is set only where the API says more than its stop reason. */
export type ApiReply = Omit<Attempt, "finish"> & {
    finish?: Finish;
    /** What the API wants handed back in a tool loop. */
    native?: unknown;
};
/** All that differs between APIs. Retries, errors, secrets and prices are shared. */
export interface Adapter<Name extends string = string> {
    /** What a suite writes as `provider`. */
    name: Name;
    /** Undefined where the suite must give `baseUrl`. */
    baseUrl?: (address: ModelAddress, env: Environment) => string;
    /** Undefined where only a key that the suite names is sent. */
    keyEnv?: string;
    signer?: (address: ModelAddress, env: Environment) => Signer | undefined;
    /** Its id in the price list. Without one, it is looked up by its address. */
    priceListId?: string;
    /** What its stop reasons mean, in lower case and with spaces between them. */
    stopReasons: StopReasons;
    path(address: ModelAddress): string;
    /** In megabytes, by media type or by its first half. 0 for a type that it does not take. */
    fileLimits?: Record<string, number>;
    headers?: Record<string, string>;
    auth(key: string): Record<string, string>;
    body(call: Call): Record<string, unknown>;
    /** Undefined where the body is not a reply of this API. */
    read(json: unknown, call: Pick<Call, "params">): ApiReply | undefined;
}
export type StopReasons = Partial<Record<Exclude<Finish, "transport">, string>>;
export declare const maybeText: z.ZodCatch<z.ZodOptional<z.ZodString>>;
export declare function maybe<Shape extends z.ZodRawShape>(shape: Shape): z.ZodOptional<z.ZodNullable<z.ZodObject<Shape>>>;
export declare function bearer(key: string): Record<string, string>;
/** For APIs that take system text apart from the conversation. */
export declare function splitSystem(messages: readonly Message[]): {
    system?: string;
    chat: Message[];
};
export declare function partsOf({ content, parts }: Message): ContentPart[];
/** For APIs in which results are a part of the user's turn, and all of one step's must stand in one message. */
export declare function inTurns<Block>(chat: readonly Message[], blocksOf: (message: Message) => Block[]): {
    isUser: boolean;
    blocks: Block[];
}[];
/** A tool without what only Anthropic's API takes. */
export declare function portable({ cache_control: _cacheControl, ...tool }: Tool): Tool;
/** `toolChoice` in an API's own words: one of its three modes, or the name of a tool. */
export declare function toolChoiceOf(choice: string | undefined, modes: Record<"auto" | "required" | "none", unknown>, named: (name: string) => unknown): unknown;
/** Undefined for a group of settings of which none is set, so that it is left out of the request. */
export declare function ifAnySet<Group extends object>(group: Group): Group | undefined;
export declare const OPENAI_TOOL_MODES: {
    auto: string;
    required: string;
    none: string;
};
