/** One way to call the user's code, be it a function, a module or a command, as a target or as a check. */
import { codeOf, messageOf } from "../../common/errors.ts";
import { valueAt } from "../../common/values.ts";
import { asData } from "../app/values.ts";
import type { CapturedCall } from "../observing/captured-call.ts";
import { timedOut } from "../target.ts";

export type CodeResult = ({ value: unknown } | { error: string; isAssertion?: boolean; status?: number }) & {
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

/** Where SDKs and HTTP clients keep the status of the response that they threw on. */
const STATUS_PATHS = ["", "cause.", "lastError."].flatMap((owner) =>
  ["status", "statusCode", "response.status", "$metadata.httpStatusCode"].map((key) => `.${owner}${key}`),
);

/** Node's assert, chai and jest's expect each mark their errors in their own way. */
export function thrownResult(error: unknown): CodeResult {
  const thrown = Object(error) as { name?: unknown };
  const isAssertion =
    codeOf(error) === "ERR_ASSERTION" ||
    String(thrown.name).endsWith("AssertionError") ||
    "matcherResult" in thrown;
  const status = STATUS_PATHS.map((path) => valueAt(error, path)).find((value) => typeof value === "number");
  return { error: messageOf(error), isAssertion, status };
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
      new Promise((returned) => returned(call(Object.assign(withSignal, input) as never)))
        .then(asData)
        .then(finish, (error: unknown) => finish(thrownResult(error)));
    });
}
