import { type Reply } from "../../model/reply.ts";
import { type Events } from "./events.ts";
import { PROTOCOLS, type StreamBody, type StreamName } from "./recognise.ts";
export type Paths = Partial<Record<"output" | "finishReason" | "model" | "usage" | "toolCalls" | "metadata", string>>;
export interface StreamSettings extends Paths {
    /** Without it, the stream's headers and events tell. */
    stream?: StreamName;
}
/** Undefined where the body is no stream. */
export declare function readStream(body: StreamBody, settings?: StreamSettings): Reply | undefined;
/** A provider's stream for one call. `body` is what it would have sent all at once, as far as the events go. */
export declare function readModelStream(response: StreamBody, stream: keyof typeof PROTOCOLS): {
    body?: unknown;
    error?: string;
    hasBegun: boolean;
};
/** The whole reply or a loss, and never a part of the reply. */
export declare function readEvents({ events, isBroken }: Events, { stream, ...given }?: StreamSettings): Reply;
