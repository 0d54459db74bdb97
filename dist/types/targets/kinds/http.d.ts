import * as z from "zod";
/** The user's own HTTP service. */
export declare const httpTarget: z.ZodPipe<z.ZodObject<{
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
}, z.core.$strict>, z.ZodTransform<import("../definition.ts").LoadTarget, {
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
}>>;
