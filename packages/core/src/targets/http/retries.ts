/** How long one request waits between its attempts, and when it gives up. */
import type { Attempt } from "./failures.ts";

export const DEFAULT_RETRIES = 3;
export const LONGEST_WAIT_MS = 5 * 60_000;

/** A rate limit is the server asking us to wait, so it gets more patience: over a minute, which is how long most quotas last. */
const PATIENCE = {
  failure: { retriesEach: 1, firstWaitMs: 250, longestWaitMs: 8000 },
  limited: { retriesEach: 3, firstWaitMs: 500, longestWaitMs: 20_000 },
};

export class Retries {
  readonly #allowed: number;
  readonly #made = { failure: 0, limited: 0, inAll: 0 };
  #answersSeen: number;

  /** `answers` counts the requests that the endpoint has answered so far, here and in `delayAfter`. */
  constructor(allowed: number, answers: number) {
    this.#allowed = allowed;
    this.#answersSeen = answers;
  }

  /** The milliseconds to wait before the next attempt, or undefined where there is to be none. */
  delayAfter(
    { isRateLimit, isOverload, afterMs }: NonNullable<Attempt["retry"]>,
    answers: number,
  ): number | undefined {
    const made = this.#made;
    // While other requests get through, a rate limit only means that our turn has not come.
    if (isRateLimit && answers > this.#answersSeen && made.inAll < 10 * this.#allowed) made.limited = 0;
    // An overloaded server gets a few more tries, in which fewer requests share it.
    if (isOverload && answers > this.#answersSeen && made.inAll < 2 * this.#allowed) made.failure = 0;
    this.#answersSeen = answers;
    made.inAll++;

    const kind = isRateLimit ? "limited" : "failure";
    const tries = made[kind]++;
    const { retriesEach, firstWaitMs, longestWaitMs } = PATIENCE[kind];
    if (tries >= this.#allowed * retriesEach || (afterMs ?? 0) > LONGEST_WAIT_MS) return undefined;
    if (afterMs !== undefined) return afterMs + 5;
    return Math.min(longestWaitMs, firstWaitMs * 2 ** tries) * (0.75 + Math.random() / 4);
  }
}
