import * as z from "zod";
import type { TargetFunction } from "../targets/target.ts";
import { type MappedFile } from "./case-rows.ts";
export declare const suiteSchema: z.ZodObject<{
    $schema: z.ZodOptional<z.ZodString>;
    name: z.ZodString;
    tenant: z.ZodOptional<z.ZodString>;
    prompt: z.ZodPrefault<z.ZodObject<{
        system: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>>;
        messages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnknown>]>>;
        user: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>>;
        tools: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>>;
        module: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>;
    track: z.ZodDefault<z.ZodArray<z.ZodString>>;
    watch: z.ZodOptional<z.ZodArray<z.ZodString>>;
    secrets: z.ZodDefault<z.ZodArray<z.ZodString>>;
    target: z.ZodUnion<(z.ZodPipe<z.ZodObject<{
        command: z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
        observe: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodRecord<z.ZodString, z.ZodString>]>>;
        timeout: z.ZodOptional<z.ZodNumber>;
        price: z.ZodOptional<z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodOptional<z.ZodNumber>;
            cacheWrite: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strict>>;
    }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
    }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
    }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
    }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
    }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
        replay: string;
        price?: {
            input: number;
            output: number;
            cacheRead?: number | undefined;
            cacheWrite?: number | undefined;
        } | undefined;
    }>> | z.ZodPipe<z.ZodUnion<readonly [z.ZodObject<{
        function: z.ZodCustom<TargetFunction, TargetFunction>;
        timeout: z.ZodOptional<z.ZodNumber>;
        price: z.ZodOptional<z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodOptional<z.ZodNumber>;
            cacheWrite: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strict>>;
    }, z.core.$strict>, z.ZodCustom<TargetFunction, TargetFunction>]>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, TargetFunction | {
        function: TargetFunction;
        timeout?: number | undefined;
        price?: {
            input: number;
            output: number;
            cacheRead?: number | undefined;
            cacheWrite?: number | undefined;
        } | undefined;
    }>>)[]>;
    variants: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodObject<{
        target: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodCustom<TargetFunction, TargetFunction>]>>;
        prompt: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$strict>>>;
    cases: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>, z.ZodObject<{
        file: z.ZodString;
        columns: z.ZodRecord<z.ZodString, z.ZodString>;
    }, z.core.$strict>]>;
    toolResults: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    maxSteps: z.ZodOptional<z.ZodInt>;
    answer: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{
        regex: z.ZodString;
        flags: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>, z.ZodObject<{
        json: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        module: z.ZodString;
    }, z.core.$strict>]>>;
    positive: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    checks: z.ZodOptional<z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        type: z.ZodLiteral<"contains">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
        all: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
        ignoreCase: z.ZodOptional<z.ZodBoolean>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"custom">;
    } & {
        module: z.ZodOptional<z.ZodString>;
        python: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>>;
        function: z.ZodOptional<z.ZodCustom<import("../index.ts").CustomCheck, import("../index.ts").CustomCheck>>;
        value: z.ZodOptional<z.ZodUnknown>;
        threshold: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"equals">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
        ignoreCase: z.ZodOptional<z.ZodBoolean>;
        loose: z.ZodOptional<z.ZodBoolean>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"json-equals">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        subset: z.ZodOptional<z.ZodBoolean>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"json-schema">;
    } & {
        schema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"length">;
    } & {
        min: z.ZodOptional<z.ZodInt>;
        max: z.ZodOptional<z.ZodInt>;
        unit: z.ZodOptional<z.ZodEnum<{
            characters: "characters";
            words: "words";
        }>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"number">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        tolerance: z.ZodOptional<z.ZodNumber>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"preference">;
    } & {
        judge: z.ZodString;
        rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>;
        revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"refusal">;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"regex">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        flags: z.ZodOptional<z.ZodString>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"rubric">;
    } & {
        judge: z.ZodString;
        rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>;
        revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
        threshold: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"similarity">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        threshold: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"tool-call">;
    } & {
        name: z.ZodString;
        arguments: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodString]>>;
        count: z.ZodOptional<z.ZodUnion<readonly [z.ZodInt, z.ZodObject<{
            min: z.ZodOptional<z.ZodInt>;
            max: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>]>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"tool-order">;
    } & {
        value: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodString>, z.ZodString]>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>, ...(z.ZodObject<{
        type: z.ZodLiteral<"contains">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
        all: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
        ignoreCase: z.ZodOptional<z.ZodBoolean>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"custom">;
    } & {
        module: z.ZodOptional<z.ZodString>;
        python: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>>;
        function: z.ZodOptional<z.ZodCustom<import("../index.ts").CustomCheck, import("../index.ts").CustomCheck>>;
        value: z.ZodOptional<z.ZodUnknown>;
        threshold: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"equals">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
        ignoreCase: z.ZodOptional<z.ZodBoolean>;
        loose: z.ZodOptional<z.ZodBoolean>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"json-equals">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        subset: z.ZodOptional<z.ZodBoolean>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"json-schema">;
    } & {
        schema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"length">;
    } & {
        min: z.ZodOptional<z.ZodInt>;
        max: z.ZodOptional<z.ZodInt>;
        unit: z.ZodOptional<z.ZodEnum<{
            characters: "characters";
            words: "words";
        }>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"number">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        tolerance: z.ZodOptional<z.ZodNumber>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"preference">;
    } & {
        judge: z.ZodString;
        rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>;
        revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"refusal">;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"regex">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        flags: z.ZodOptional<z.ZodString>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"rubric">;
    } & {
        judge: z.ZodString;
        rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>;
        revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
        threshold: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"similarity">;
    } & {
        value: z.ZodOptional<z.ZodUnknown>;
        threshold: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"tool-call">;
    } & {
        name: z.ZodString;
        arguments: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodString]>>;
        count: z.ZodOptional<z.ZodUnion<readonly [z.ZodInt, z.ZodObject<{
            min: z.ZodOptional<z.ZodInt>;
            max: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>]>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict> | z.ZodObject<{
        type: z.ZodLiteral<"tool-order">;
    } & {
        value: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodString>, z.ZodString]>>;
    } & {
        id: z.ZodOptional<z.ZodString>;
        on: z.ZodOptional<z.ZodString>;
        not: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>)[]], "type">>>;
    refusals: z.ZodDefault<z.ZodArray<z.ZodString>>;
    samples: z.ZodDefault<z.ZodInt>;
    minAgreement: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    caseTolerance: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    coverage: z.ZodPrefault<z.ZodObject<{
        minCases: z.ZodDefault<z.ZodInt>;
        maxLost: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    }, z.core.$strict>>;
    gates: z.ZodDefault<z.ZodArray<z.ZodObject<{
        metric: z.ZodEnum<{
            accuracy: "accuracy";
            cost: "cost";
            errors: "errors";
            f1: "f1";
            latency: "latency";
            macroF1: "macroF1";
            malformed: "malformed";
            passRate: "passRate";
            precision: "precision";
            preference: "preference";
            recall: "recall";
            refused: "refused";
            score: "score";
            truncated: "truncated";
            unjudged: "unjudged";
            unusable: "unusable";
        }>;
        family: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
        check: z.ZodOptional<z.ZodString>;
        floor: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
        ceiling: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
        tolerance: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
    }, z.core.$strict>>>;
    judges: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodObject<{
        target: z.ZodUnion<(z.ZodPipe<z.ZodObject<{
            command: z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
            observe: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodRecord<z.ZodString, z.ZodString>]>>;
            timeout: z.ZodOptional<z.ZodNumber>;
            price: z.ZodOptional<z.ZodObject<{
                input: z.ZodNumber;
                output: z.ZodNumber;
                cacheRead: z.ZodOptional<z.ZodNumber>;
                cacheWrite: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strict>>;
        }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
        }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
        }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
        }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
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
        }, z.core.$strict>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, {
            replay: string;
            price?: {
                input: number;
                output: number;
                cacheRead?: number | undefined;
                cacheWrite?: number | undefined;
            } | undefined;
        }>> | z.ZodPipe<z.ZodUnion<readonly [z.ZodObject<{
            function: z.ZodCustom<TargetFunction, TargetFunction>;
            timeout: z.ZodOptional<z.ZodNumber>;
            price: z.ZodOptional<z.ZodObject<{
                input: z.ZodNumber;
                output: z.ZodNumber;
                cacheRead: z.ZodOptional<z.ZodNumber>;
                cacheWrite: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strict>>;
        }, z.core.$strict>, z.ZodCustom<TargetFunction, TargetFunction>]>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, TargetFunction | {
            function: TargetFunction;
            timeout?: number | undefined;
            price?: {
                input: number;
                output: number;
                cacheRead?: number | undefined;
                cacheWrite?: number | undefined;
            } | undefined;
        }>>)[]>;
        prompt: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            text: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            file: z.ZodString;
            trim: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>]>>;
        choices: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>>;
        scale: z.ZodOptional<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
        samples: z.ZodDefault<z.ZodInt>;
        minAgreement: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
        oracle: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{
            labels: z.ZodString;
        }, z.core.$strict>, z.ZodObject<{
            judge: z.ZodString;
            sample: z.ZodDefault<z.ZodInt>;
        }, z.core.$strict>]>>;
        maxDisagreement: z.ZodOptional<z.ZodUnion<readonly [z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>, z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>]>>;
        fallback: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>>;
    reuse: z.ZodOptional<z.ZodBoolean>;
    keepReplies: z.ZodDefault<z.ZodBoolean>;
    keepPrompts: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strict>;
/** The keys of a suite file, as `defineSuite` takes them. */
export type SuiteInput = Omit<z.input<typeof suiteSchema>, "cases"> & {
    cases: string | MappedFile | readonly (string | object)[];
};
export type SuiteConfig = z.output<typeof suiteSchema>;
/** For editors. Functions have no JSON form, so their places accept nothing. */
export declare function suiteJsonSchema(): unknown;
