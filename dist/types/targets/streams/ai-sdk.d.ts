import { type StreamEvent } from "./events.ts";
import type { Protocol } from "./protocol.ts";
export declare const uiMessageStream: Protocol;
export declare const dataStream: Protocol;
/** A line of the data stream in the form of the newer protocol, so that one reader serves both. */
export declare function asUiPart({ name, data, text }: StreamEvent): StreamEvent;
