/** Which requests are calls to a model. It imports nothing, since the process that runs the user's module loads it. */
declare const PATHS: {
    chat: RegExp;
    responses: RegExp;
    anthropic: RegExp;
    gemini: RegExp;
    bedrock: RegExp;
};
export type ModelApi = keyof typeof PATHS;
/** The API that a request belongs to, or undefined where it is no call to a model. `path` may have a query. */
export declare function modelApiOf(method: string, path: string): ModelApi | undefined;
/** The request headers that change a model's answer. */
export declare const ANSWER_HEADERS: string[];
/** Those headers of a request or a response that a captured call holds. */
export declare function keptHeaders(headers: Iterable<[string, unknown]>): Record<string, string>;
export {};
