import { type Reply } from "../target.ts";
import type { HttpResponse } from "./connection.ts";
/** A reply, with what to do if it is a failure. */
export interface Attempt extends Reply {
    retry?: {
        afterMs?: number;
        isRateLimit?: boolean;
    };
    stopsRun?: boolean;
}
export declare function readFailure({ status: httpStatus, headers, text }: HttpResponse, json: unknown): Attempt;
