/** The whole text, or else its one code block that is JSON. */
export declare function jsonIn(text: string): unknown;
/** A list or an object may come from a spreadsheet's cell, in JSON's notation or Python's. */
export declare function asJson(value: unknown): unknown;
/** The outermost JSON objects inside prose or a code fence. Braces inside their strings do not count. */
export declare function objectsIn(text: string): string[];
/** A JSON Schema without the wrapper that OpenAI's `response_format` puts around it. */
export declare function unwrappedSchema(written: Record<string, unknown>): Record<string, unknown>;
