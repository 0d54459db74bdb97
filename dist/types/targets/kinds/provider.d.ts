import * as z from "zod";
/** A model behind one of the APIs in `providers`. */
export declare const providerTarget: z.ZodPipe<z.ZodObject<{
    provider: z.ZodEnum<{
        anthropic: "anthropic";
        azure: "azure";
        bedrock: "bedrock";
        gemini: "gemini";
        openai: "openai";
        "openai-compatible": "openai-compatible";
        "openai-responses": "openai-responses";
    }>;
    model: z.ZodString;
    baseUrl: z.ZodOptional<z.ZodString>;
    apiKeyEnv: z.ZodOptional<z.ZodUnion<[z.ZodString, z.ZodLiteral<false>]>>;
    apiVersion: z.ZodOptional<z.ZodString>;
    region: z.ZodOptional<z.ZodString>;
    headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    params: z.ZodOptional<z.ZodObject<{
        temperature: z.ZodOptional<z.ZodNumber>;
        topP: z.ZodOptional<z.ZodNumber>;
        maxTokens: z.ZodOptional<z.ZodInt>;
        seed: z.ZodOptional<z.ZodInt>;
        stop: z.ZodOptional<z.ZodArray<z.ZodString>>;
        reasoningEffort: z.ZodOptional<z.ZodString>;
        toolChoice: z.ZodOptional<z.ZodString>;
        responseSchema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
        extra: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$strict>>;
    retries: z.ZodOptional<z.ZodInt>;
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodTransform<import("../definition.ts").LoadTarget, {
    provider: "anthropic" | "azure" | "bedrock" | "gemini" | "openai" | "openai-compatible" | "openai-responses";
    model: string;
    baseUrl?: string | undefined;
    apiKeyEnv?: string | false | undefined;
    apiVersion?: string | undefined;
    region?: string | undefined;
    headers?: Record<string, string> | undefined;
    params?: {
        temperature?: number | undefined;
        topP?: number | undefined;
        maxTokens?: number | undefined;
        seed?: number | undefined;
        stop?: string[] | undefined;
        reasoningEffort?: string | undefined;
        toolChoice?: string | undefined;
        responseSchema?: string | Record<string, unknown> | undefined;
        extra?: Record<string, unknown> | undefined;
    } | undefined;
    retries?: number | undefined;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>>;
