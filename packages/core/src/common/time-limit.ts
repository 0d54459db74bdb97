import { createContext, Script } from "node:vm";
import { codeOf } from "./errors.ts";

const LIMIT_MS = 1000;
/** Once some work has run out of time, the rest of its kind must not take a second each. */
const LIMIT_AFTER_TIMEOUT_MS = 50;
const MOST_STEPS_UNTIMED = 1e7;

export class TooSlow extends Error {}

/**
 * Whether a search is sure to end soon, and so needs no time limit: each of those starts a thread. Unless a group is
 * repeated, every repeat or back reference multiplies the steps by at most the text's length, and every choice by two.
 */
export function endsSoon(pattern: string, texts: readonly string[]): boolean {
  if (/\)[*+{]/.test(pattern)) return false;
  const repeats = pattern.match(/[*+{]|\\[\dk]/g)?.length ?? 0;
  const choices = pattern.match(/[?|]/g)?.length ?? 0;
  const length = texts.reduce((total, text) => total + text.length + 1, 0);
  return pattern.length * length ** (repeats + 1) * 2 ** choices <= MOST_STEPS_UNTIMED;
}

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
