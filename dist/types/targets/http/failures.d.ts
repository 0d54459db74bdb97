import { type Reply } from "../../model/reply.ts";
import type { HttpResponse } from "./connection.ts";
/** A reply, with what to do if it is a failure. */
export interface Attempt extends Reply {
    retry?: {
        afterMs?: number;
        isRateLimit?: boolean;
        isOverload?: boolean;
    };
    stopsRun?: boolean;
    /** Of an error response. */
    status?: number;
}
export declare function readFailure({ status: httpStatus, headers, text }: Omit<HttpResponse, "bytes">, json: unknown): Attempt;
export declare function isBadRequest({ status }: Attempt): boolean;
export declare function isRedirect(status?: number): boolean;
/**
 * Most APIs do not say whether a 400 blames the case or a setting. The same error for several cases, with no
 * answer to any, does.
 */
export declare function rejectionWatch(): (caseId: string, attempt: Attempt) => boolean;
