import { type Events, type StreamEvent } from "./events.ts";
import type { Protocol } from "./protocol.ts";
/** By the name that `http.stream` gives them. The providers' have the names that `provider` takes. */
export declare const PROTOCOLS: {
    openai: Protocol;
    "openai-responses": Protocol;
    anthropic: Protocol;
    gemini: Protocol;
    bedrock: Protocol;
    ollama: Protocol;
    "ai-sdk": Protocol;
    "ai-sdk-data": Protocol;
    "ag-ui": Protocol;
};
/** `text` is plain text, and `paths` is a format of the user's own, even where it resembles a protocol. */
export type StreamName = keyof typeof PROTOCOLS | "text" | "paths";
export declare const STREAM_NAMES: StreamName[];
export interface StreamBody {
    /** With names in lower case. */
    headers: Readonly<Record<string, string | string[] | undefined>>;
    bytes: Buffer;
}
export declare function announcedIn({ headers }: StreamBody): StreamName | undefined;
/** Undefined where the body is no stream. */
export declare function eventsOf({ headers, bytes }: StreamBody, { stream, output }: {
    stream?: StreamName;
    output?: string;
}): (Events & {
    stream?: StreamName;
}) | undefined;
export declare function protocolOf(events: readonly StreamEvent[]): Protocol | undefined;
