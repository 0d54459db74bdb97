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
/**
 * Most APIs do not say whether a 400 blames the case or a setting. The same error for several cases, with no
 * answer to any, does.
 */
export declare function rejectionWatch(): (caseId: string, attempt: Attempt) => boolean;
