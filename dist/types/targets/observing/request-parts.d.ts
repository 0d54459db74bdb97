import type { RequestPart } from "../../model/model-call.ts";
export interface ReadRequest {
    settings: Record<string, string>;
    parts: Required<Pick<RequestPart, "role" | "text">>[];
    /** The tool calls whose results it carries. Gemini may give only a name. */
    results: {
        id?: unknown;
        name?: unknown;
    }[];
}
/** Undefined where it is no request to a model, though its path looks like one. */
export declare function readRequest(body: Record<string, unknown>): ReadRequest | undefined;
