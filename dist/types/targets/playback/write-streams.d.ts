type Fields = Record<string, unknown>;
/** By API: the server-sent events for the body of a response. */
export declare const STREAM_WRITERS: Record<string, (body: Fields) => string[]>;
export {};
