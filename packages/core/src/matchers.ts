/** `stillgood/matchers`, for Jest and Vitest. Importing it extends a global `expect`. */
import * as stillgood from "./index.ts";

export function toBeStillGood(received: unknown): { pass: boolean; message: () => string } {
  const comparison = Object(received) as stillgood.Comparison;
  if (!Array.isArray(comparison.gates))
    throw new TypeError("toBeStillGood takes the result of check(). Did you await it?");
  return {
    pass: comparison.outcome === "pass",
    message: () => stillgood.toMarkdown(stillgood.comparisonReport(comparison)),
  };
}

(globalThis as { expect?: { extend?: (matchers: object) => void } }).expect?.extend?.({ toBeStillGood });

declare global {
  // oxlint-disable-next-line typescript/no-namespace -- Jest and Vitest both look for matchers in this namespace
  namespace jest {
    interface Matchers<R> {
      /** Passes only for the outcome `pass`, and fails with the report. */
      toBeStillGood(): R;
    }
  }
}
