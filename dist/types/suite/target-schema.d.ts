import * as z from "zod";
import type { TargetFunction } from "../targets/target.ts";
declare const shared: {
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
};
declare const params: z.ZodObject<{
    temperature: z.ZodOptional<z.ZodNumber>;
    topP: z.ZodOptional<z.ZodNumber>;
    maxTokens: z.ZodOptional<z.ZodInt>;
    seed: z.ZodOptional<z.ZodInt>;
    stop: z.ZodOptional<z.ZodArray<z.ZodString>>;
    reasoningEffort: z.ZodOptional<z.ZodString>;
    toolChoice: z.ZodOptional<z.ZodString>;
    responseSchema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
    extra: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
}, z.core.$strict>;
declare const providerTarget: z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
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
    apiKeyEnv: z.ZodOptional<z.ZodString>;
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
}, z.core.$strict>;
declare const httpTarget: z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
    http: z.ZodObject<{
        url: z.ZodString;
        method: z.ZodOptional<z.ZodEnum<{
            GET: "GET";
            POST: "POST";
            PUT: "PUT";
        }>>;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        body: z.ZodOptional<z.ZodUnknown>;
        output: z.ZodOptional<z.ZodString>;
        finishReason: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        usage: z.ZodOptional<z.ZodString>;
        toolCalls: z.ZodOptional<z.ZodString>;
        metadata: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
    retries: z.ZodOptional<z.ZodInt>;
}, z.core.$strict>;
export declare const targetSchema: z.ZodUnion<readonly [z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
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
    apiKeyEnv: z.ZodOptional<z.ZodString>;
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
}, z.core.$strict>, z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
    module: z.ZodString;
}, z.core.$strict>, z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
    http: z.ZodObject<{
        url: z.ZodString;
        method: z.ZodOptional<z.ZodEnum<{
            GET: "GET";
            POST: "POST";
            PUT: "PUT";
        }>>;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        body: z.ZodOptional<z.ZodUnknown>;
        output: z.ZodOptional<z.ZodString>;
        finishReason: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        usage: z.ZodOptional<z.ZodString>;
        toolCalls: z.ZodOptional<z.ZodString>;
        metadata: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
    retries: z.ZodOptional<z.ZodInt>;
}, z.core.$strict>, z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
    command: z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>;
}, z.core.$strict>, z.ZodObject<{
    replay: z.ZodString;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodObject<{
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
    function: z.ZodCustom<TargetFunction, TargetFunction>;
}, z.core.$strict>, z.ZodPipe<z.ZodCustom<TargetFunction, TargetFunction>, z.ZodTransform<{
    function: TargetFunction;
}, TargetFunction>>]>;
export type Price = NonNullable<z.output<typeof shared.price>>;
export type TargetConfig = z.output<typeof targetSchema> & {
    price?: Price;
    timeout?: number;
};
export type ProviderConfig = z.output<typeof providerTarget>;
export type HttpConfig = z.output<typeof httpTarget>;
export type Params = z.output<typeof params>;
export {};
