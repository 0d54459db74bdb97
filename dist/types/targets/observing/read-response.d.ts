import type { ToolCall } from "../../model/message.ts";
import { type Reply } from "../../model/reply.ts";
import type { CapturedCall } from "./captured-call.ts";
import type { ModelApi } from "./model-api.ts";
export interface ReadResponse {
    /** Missing where nothing can be said of how the call ended. */
    reply?: Omit<Reply, "finish"> & Partial<Reply>;
    /** With the API's own ids. */
    toolCalls?: ToolCall[];
    body?: Record<string, unknown>;
    isStreamed?: boolean;
}
export declare function readResponse(api: ModelApi, call: CapturedCall): ReadResponse;
export declare function readBody(api: ModelApi, json: unknown): ReadResponse;
/** Empty where they cannot be decompressed. */
export declare function bytesOf({ headers, body }: CapturedCall["request"]): Buffer;
