/** One way to call the user's code, be it a function, a module or a command, as a target or as a check. */
import { codeOf, messageOf } from "../../common/errors.ts";
import { timedOut } from "../target.ts";

export type CodeResult = { value: unknown } | { error: string; isAssertion?: boolean };
export type UserCode = (input: object) => Promise<CodeResult>;

/** Node's assert, chai and jest's expect each mark their errors in their own way. */
export function thrownResult(error: unknown): CodeResult {
  const thrown = Object(error) as { name?: unknown };
  const isAssertion =
    codeOf(error) === "ERR_ASSERTION" ||
    String(thrown.name).endsWith("AssertionError") ||
    "matcherResult" in thrown;
  return { error: messageOf(error), isAssertion };
}

export function functionCode(call: (input: never) => unknown, seconds: number, stop?: AbortSignal): UserCode {
  const running = new Set<(error: string) => void>();
  stop?.addEventListener("abort", () => running.forEach((giveUp) => giveUp("stopped")), { once: true });

  return (input) =>
    new Promise((resolve) => {
      // Made only on demand: a controller costs more than all else that a sample needs.
      let controller: AbortController | undefined;
      const finish = (result: CodeResult): void => {
        clearTimeout(timer);
        running.delete(giveUp);
        resolve(result);
      };
      const giveUp = (error: string): void => {
        finish({ error });
        (controller ??= new AbortController()).abort();
      };
      const timer = setTimeout(() => giveUp(timedOut(seconds)), seconds * 1000);
      running.add(giveUp);
      const withSignal = {
        get signal(): AbortSignal {
          return (controller ??= new AbortController()).signal;
        },
      };
      new Promise((returned) => returned(call(Object.assign(withSignal, input) as never))).then(
        (value) => finish({ value }),
        (error: unknown) => finish(thrownResult(error)),
      );
    });
}
