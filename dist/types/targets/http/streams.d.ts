import { type Reply } from "../../model/reply.ts";
import type { HttpResponse } from "./connection.ts";
export type Paths = Partial<Record<"output" | "finishReason" | "model" | "usage" | "toolCalls" | "metadata", string>>;
/** Undefined where the response is no stream. */
export declare function readStream({ headers, text }: HttpResponse, paths: Paths): Reply | undefined;
