/** OpenAI enforces a schema only in strict mode. */
export declare function openAiSchema(schema: Record<string, unknown>): Record<string, unknown>;
/** Claude wants every object closed, and refuses limits such as `minimum`. Those are told to it in the description. */
export declare function claudeSchema(schema: unknown): unknown;
