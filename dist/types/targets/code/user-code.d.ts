import type { CapturedCall } from "../observing/captured-call.ts";
export type CodeResult = ({
    value: unknown;
} | {
    error: string;
    isAssertion?: boolean;
    status?: number;
}) & {
    /** Why the module's process went down during a first attempt at this call. */
    afterCrash?: string;
    /** How long the call waited for a worker, which is no part of the app's latency. */
    waitedMs?: number;
    /** The calls to models that the code made meanwhile, in the order sent. Empty for none, and missing where nobody watched. */
    captured?: CapturedCall[];
    /** Set where its calls to models may be mixed up with those of other samples in the same process. */
    isMixed?: boolean;
    /** Set in a playback, where the code sent a request that the recording lacks. */
    hasDeparted?: boolean;
    /** Set in a playback, once the code has called a model in a way that cannot be answered from a recording. */
    isUnplayable?: boolean;
    /** Set where the value held a promise, a Set or a Map. */
    wasOpaque?: boolean;
};
export type UserCode = (input: object) => Promise<CodeResult>;
/** Node's assert, chai and jest's expect each mark their errors in their own way. */
export declare function thrownResult(error: unknown): CodeResult;
export declare function functionCode(call: (input: never) => unknown, seconds: number, stop?: AbortSignal): UserCode;
