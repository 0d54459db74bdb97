import { type ToolCall } from "../../model/message.ts";
import { type ModelCall } from "../../model/model-call.ts";
import type { CapturedCall } from "./captured-call.ts";
import { type ReadResponse } from "./read-response.ts";
import { type ReadRequest } from "./request-parts.ts";
/** A call, with what is needed to fill the reply and is not stored. */
export interface ObservedCall {
    stored: ModelCall;
    reply: ReadResponse["reply"];
    toolCalls: ToolCall[];
    results: ReadRequest["results"];
    startMs: number;
    endMs: number;
}
export declare function readCalls(captured: readonly CapturedCall[], vars: Readonly<Record<string, unknown>>): ObservedCall[];
