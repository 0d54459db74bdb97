import * as z from "zod";
export declare const targetSchema: z.ZodUnion<(z.ZodPipe<z.ZodObject<{
    command: z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    observe: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodRecord<z.ZodString, z.ZodString>]>>;
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodTransform<import("./definition.ts").LoadTarget, {
    command: string[];
    observe?: boolean | Record<string, string> | undefined;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>> | z.ZodPipe<z.ZodObject<{
    http: z.ZodObject<{
        url: z.ZodString;
        method: z.ZodOptional<z.ZodEnum<{
            GET: "GET";
            POST: "POST";
            PUT: "PUT";
        }>>;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        body: z.ZodOptional<z.ZodUnknown>;
        stream: z.ZodOptional<z.ZodEnum<{
            "ag-ui": "ag-ui";
            "ai-sdk": "ai-sdk";
            "ai-sdk-data": "ai-sdk-data";
            anthropic: "anthropic";
            bedrock: "bedrock";
            gemini: "gemini";
            ollama: "ollama";
            openai: "openai";
            "openai-responses": "openai-responses";
            paths: "paths";
            text: "text";
        }>>;
        output: z.ZodOptional<z.ZodString>;
        finishReason: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        usage: z.ZodOptional<z.ZodString>;
        toolCalls: z.ZodOptional<z.ZodString>;
        metadata: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>;
    retries: z.ZodOptional<z.ZodInt>;
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodTransform<import("./definition.ts").LoadTarget, {
    http: {
        url: string;
        method?: "GET" | "POST" | "PUT" | undefined;
        headers?: Record<string, string> | undefined;
        body?: unknown;
        stream?: "ag-ui" | "ai-sdk" | "ai-sdk-data" | "anthropic" | "bedrock" | "gemini" | "ollama" | "openai" | "openai-responses" | "paths" | "text" | undefined;
        output?: string | undefined;
        finishReason?: string | undefined;
        model?: string | undefined;
        usage?: string | undefined;
        toolCalls?: string | undefined;
        metadata?: string | undefined;
    };
    retries?: number | undefined;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>> | z.ZodPipe<z.ZodObject<{
    module: z.ZodString;
    python: z.ZodOptional<z.ZodString>;
    observe: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodRecord<z.ZodString, z.ZodString>]>>;
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodTransform<import("./definition.ts").LoadTarget, {
    module: string;
    python?: string | undefined;
    observe?: boolean | Record<string, string> | undefined;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>> | z.ZodPipe<z.ZodObject<{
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
}, z.core.$strict>, z.ZodTransform<import("./definition.ts").LoadTarget, {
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
}>> | z.ZodPipe<z.ZodObject<{
    replay: z.ZodString;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodTransform<import("./definition.ts").LoadTarget, {
    replay: string;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>> | z.ZodPipe<z.ZodUnion<readonly [z.ZodObject<{
    function: z.ZodCustom<import("./target.ts").TargetFunction, import("./target.ts").TargetFunction>;
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodCustom<import("./target.ts").TargetFunction, import("./target.ts").TargetFunction>]>, z.ZodTransform<import("./definition.ts").LoadTarget, import("./target.ts").TargetFunction | {
    function: import("./target.ts").TargetFunction;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>>)[]>;
