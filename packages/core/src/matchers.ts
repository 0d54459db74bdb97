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

interface StillGood<R> {
  /** Passes only for the outcome `pass`, and fails with the report. */
  toBeStillGood(): R;
}

// @ts-expect-error: we do not import Vitest. In the published declarations, a module that is absent is no error.
declare module "vitest" {
  interface Matchers<R, T> extends StillGood<R> {}
}
// @ts-expect-error: as above. `@jest/globals` takes its matchers from this module.
declare module "expect" {
  interface Matchers<R, T> extends StillGood<R> {}
}
declare global {
  // oxlint-disable-next-line typescript/no-namespace -- the types of Jest's global `expect` look for matchers here
  namespace jest {
    interface Matchers<R> extends StillGood<R> {}
  }
}
