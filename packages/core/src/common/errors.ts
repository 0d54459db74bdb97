export type ErrorCode =
  "bad-suite" | "bad-input" | "missing-key" | "target-rejected" | "refused-promotion" | "bad-stored-file";

/** A problem that the user can mend. Its message names the cause and the fix, so it needs no stack. */
export class StillgoodError extends Error {
  override readonly name = "StillgoodError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Goes by shape, because errors from another realm or another copy of a package fail `instanceof`. */
export function messageOf(error: unknown): string {
  const { message, code } = Object(error) as { message?: unknown; code?: unknown };
  if (typeof message === "string" && message !== "") return message;
  return typeof code === "string" ? code : String(error);
}

export function codeOf(error: unknown): string | undefined {
  const { code } = Object(error) as { code?: unknown };
  return typeof code === "string" ? code : undefined;
}

/** A message for errors that we or the system explained, and a stack for our own bugs. */
export function explainError(error: unknown): string {
  return codeOf(error) === undefined && error instanceof Error
    ? (error.stack ?? error.message)
    : messageOf(error);
}
