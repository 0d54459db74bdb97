export interface StreamEvent {
    name?: string;
    /** Parsed, where it is JSON. */
    data: unknown;
    text: string;
}
export interface Events {
    events: StreamEvent[];
    /** Set where the bytes end inside an event, or hold one that is not whole. */
    isBroken: boolean;
}
/** How OpenAI, and many after it, end a stream. */
export declare const DONE = "[DONE]";
export declare function serverSentEvents(text: string): Events;
export declare function jsonLines(text: string): Events;
/** Lines such as `0:"Hello"`. The code before the colon is the event's name. */
export declare function prefixedLines(text: string): Events;
/** Amazon's binary event stream. An exception becomes an event named `error`. */
export declare function amazonFrames(bytes: Buffer): Events;
/** The text at a path, or "" where there is none. */
export declare function textAt(data: unknown, path: string): string;
/** The objects in the list at a path. */
export declare function recordsAt(data: unknown, path: string): Record<string, unknown>[];
/** What the events have at a path, in order. Null counts as nothing. */
export declare function valuesAt(events: readonly StreamEvent[], path: string): unknown[];
export declare function typeOf({ data }: StreamEvent): string;
