import * as z from "zod";
import { SuiteFiles } from "../files/suite-files.ts";
import type { CaseData, Exchange } from "../model/case.ts";
import type { TargetDefinition } from "../targets/definition.ts";
export declare const judgeSchema: z.ZodObject<{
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
        function: z.ZodCustom<import("../index.ts").TargetFunction, import("../index.ts").TargetFunction>;
        timeout: z.ZodOptional<z.ZodNumber>;
        price: z.ZodOptional<z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodOptional<z.ZodNumber>;
            cacheWrite: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strict>>;
    }, z.core.$strict>, z.ZodCustom<import("../index.ts").TargetFunction, import("../index.ts").TargetFunction>]>, z.ZodTransform<import("../targets/definition.ts").LoadTarget, import("../index.ts").TargetFunction | {
        function: import("../index.ts").TargetFunction;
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
}, z.core.$strict>;
export type JudgeConfig = z.output<typeof judgeSchema>;
export interface Judge extends Omit<JudgeConfig, "prompt" | "target"> {
    name: string;
    target: TargetDefinition;
    /** Undefined for the built-in prompt. */
    prompt?: string;
    /** Those that its oracle names, from the suite's folder. */
    labelFiles: string[];
}
export type Judges = Readonly<Record<string, Judge>>;
/** What a judge is asked about a reply: one check's question. */
export interface Rubric {
    /** The id and the hash of its check. */
    id: string;
    hash: string;
    judge: string;
    text: string;
    revision?: string;
    threshold: number;
    not?: boolean;
    /** Set where it asks which of two replies is better. */
    isPreference?: boolean;
}
/** One output to put to a judge. */
export interface Question {
    rubric: Rubric;
    subject: unknown;
    exchange: Exchange;
}
/** The parts of a suite that concern its judges. */
export interface JudgedSuite {
    directory: string;
    judges: Judges;
    /** Those of the suite's own checks. */
    rubrics: readonly Rubric[];
    cases: readonly (CaseData & {
        rubrics: readonly Rubric[];
    })[];
}
export declare function loadJudge(config: JudgeConfig, name: string, files: SuiteFiles): Judge;
/** A judge, then the judges that it falls back to. */
export declare function judgeChain(judge: Judge, judges: Judges): Judge[];
export declare function judgesInUse({ judges, cases }: JudgedSuite): Judge[];
/** The rubrics that a judge can come to decide, as their first judge or as a fallback. */
export declare function rubricsFor(judge: Judge, rubrics: readonly Rubric[], judges: Judges): Rubric[];
/** The families of the cases that name a judge. Undefined stands for cases without one. */
export declare function familiesNaming(judge: Judge, { cases }: JudgedSuite): (string | undefined)[];
/** The share of its oracle's labels that a judge may miss: by family, and under "" for all others. */
export declare function disagreementLimits({ maxDisagreement: limit }: Judge): Record<string, number>;
