import type { Usage } from "../model/reply.ts";
/** The count at the first of these paths that has one. Case and underscores do not matter. */
type Count = (...paths: string[]) => number | undefined;
declare const VOCABULARIES: {
    /** Chat Completions, LiteLLM and the AI SDK up to version 4. The cache is inside the prompt's count. */
    chat: {
        signs: string[];
        read: (count: Count) => {
            inputTokens?: number | undefined;
            outputTokens?: number | undefined;
            cachedInputTokens?: number | undefined;
            cacheWriteTokens?: number | undefined;
            cacheWrite1hTokens?: number | undefined;
            costUsd?: number | undefined;
        };
    };
    /** Tool results are beside the prompt's count, and thoughts beside the answer's. Counts of zero are left out. */
    gemini: {
        signs: string[];
        read: (count: Count) => {
            inputTokens: number | undefined;
            outputTokens: number | undefined;
            cachedInputTokens: number | undefined;
        } | {
            inputTokens?: undefined;
            outputTokens?: undefined;
            cachedInputTokens?: undefined;
        };
    };
    ollama: {
        signs: string[];
        read: (count: Count) => {
            inputTokens: number | undefined;
            outputTokens: number | undefined;
        };
    };
    /** Anthropic and Bedrock. The cache is beside the input's count. */
    claude: {
        signs: string[];
        read(count: Count): {
            inputTokens: number | undefined;
            outputTokens: number | undefined;
            cachedInputTokens: number;
            cacheWriteTokens: number;
            cacheWrite1hTokens: number | undefined;
        };
    };
    /** Our own, and those of the Responses API, the AI SDK, LangChain, Pydantic AI, Cohere and AG-UI. All is inside. */
    totals: {
        signs: never[];
        read: (count: Count) => {
            inputTokens?: number | undefined;
            outputTokens?: number | undefined;
            cachedInputTokens?: number | undefined;
            cacheWriteTokens?: number | undefined;
            cacheWrite1hTokens?: number | undefined;
            costUsd?: number | undefined;
        };
    };
};
interface UsageSettings {
    /** Where the API is known. Otherwise the names of the counts tell. */
    vocabulary?: keyof typeof VOCABULARIES;
    /** Is told the path of each count that is not a number of zero or more. Such a count is left out. */
    onBadCount?: (path: string) => void;
}
/** A list holds the usage of several calls. What is not reported stays unknown. */
export declare function readUsage(reported: unknown, settings?: UsageSettings): Usage | undefined;
/** The usage of several calls. A total is unknown where any of its parts is. */
export declare function totalUsage(calls: readonly (Usage | undefined)[]): Usage | undefined;
export {};
