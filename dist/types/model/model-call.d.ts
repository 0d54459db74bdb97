/** One call that the user's app made to a model, in one form for every API. */
import * as z from "zod";
declare const partSchema: z.ZodObject<{
    role: z.ZodString;
    text: z.ZodOptional<z.ZodString>;
    hashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
export type RequestPart = z.output<typeof partSchema>;
export declare const modelCallSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type ModelCall = z.output<typeof modelCallSchema>;
export interface RequestLine {
    role: string;
    hash: string;
    text?: string;
}
export declare const SETTINGS_ROLE = "settings";
export declare function requestLine(role: string, text: string): RequestLine;
/** Blank lines are left out. */
export declare function linesOfPart({ role, text, hashes }: RequestPart): RequestLine[];
export declare function settingLines({ settings }: ModelCall): string[];
/** For `keepReplies: false`. */
export declare function withoutTexts({ request, response: _response, ...call }: ModelCall): ModelCall;
/** A name for the place of a case's variable in a request. */
export declare function variableMark(name: string): string;
export declare const VARIABLE_MARKS: RegExp;
export {};
