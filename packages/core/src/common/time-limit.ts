import { createContext, Script } from "node:vm";
import { codeOf } from "./errors.ts";

const LIMIT_MS = 1000;
/** Once some work has run out of time, the rest of its kind must not take a second each. */
const LIMIT_AFTER_TIMEOUT_MS = 50;

export class TooSlow extends Error {}

let runner: { script: Script; scope: { work?: () => unknown } } | undefined;

/**
 * Gives a way to run work that may never end, such as a user's pattern that backtracks. Only `node:vm` can
 * interrupt that. `what` starts the message of the error.
 */
export function timeLimited(what: string): <T>(work: () => T) => T {
  let timeout = LIMIT_MS;
  return <T>(work: () => T): T => {
    const { script, scope } = (runner ??= { script: new Script("work()"), scope: createContext({}) });
    try {
      return script.runInContext(Object.assign(scope, { work }), { timeout }) as T;
    } catch (error) {
      if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      timeout = LIMIT_AFTER_TIMEOUT_MS;
      throw new TooSlow(
        `${what} took too long. Rewrite it without a repeat inside a repeat, such as (\\w+\\s?)+`,
      );
    }
  };
}
