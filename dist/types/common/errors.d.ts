export type ErrorCode = "bad-suite" | "bad-input" | "missing-key" | "target-rejected" | "refused-promotion" | "bad-stored-file";
/** A problem that the user can mend. Its message names the cause and the fix, so it needs no stack. */
export declare class StillgoodError extends Error {
    readonly name = "StillgoodError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string);
}
/** Goes by shape, because errors from another realm or another copy of a package fail `instanceof`. */
export declare function messageOf(error: unknown): string;
export declare function codeOf(error: unknown): string | undefined;
/** A message for errors that we or the system explained, and a stack for our own bugs. */
export declare function explainError(error: unknown): string;
