import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { dollars } from "../common/words.ts";

export class OverBudget extends Error {}

/** Keeps spending under `--max-cost`, by holding back work that the dearest sample so far would not fit. */
export class Budget {
  /** How many samples have been drawn under it. */
  drawn = 0;
  readonly #limit: number;
  readonly #waiting: (() => void)[] = [];
  #spent = 0;
  #dearest: number | undefined;
  #running = 0;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  /** Runs `work`, which gives its cost, once there is room for it. */
  spend(work: () => Promise<number | undefined>): Promise<unknown> {
    return this.#limit === Infinity ? work() : this.#spendWithinLimit(work);
  }

  async #spendWithinLimit(work: () => Promise<number | undefined>): Promise<void> {
    while (!this.#hasRoom()) {
      if (this.#running === 0) {
        throw new OverBudget(
          `it stopped at ${dollars(this.#spent)} to stay within the limit of ${dollars(this.#limit)}`,
        );
      }
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    this.#running++;
    try {
      const cost = await work();
      if (cost === undefined) {
        this.#spent = Infinity;
        throw new StillgoodError(
          "bad-input",
          "--max-cost cannot be enforced: a reply came with no usage, or no known price. Report `usage` and give the target a `price`. " +
            "A stream of Chat Completions has usage only if it is asked for with `stream_options: { include_usage: true }`.",
        );
      }
      this.#spent += cost;
      if (cost > 0) this.#dearest = Math.max(this.#dearest ?? 0, cost);
    } finally {
      this.#running--;
      for (const wake of this.#waiting.splice(0)) wake();
    }
  }

  /** Until a price is known, one sample goes at a time. */
  #hasRoom(): boolean {
    if (this.#dearest === undefined) return this.#running === 0 && this.#spent < this.#limit;
    return !exceeds(this.#spent + (this.#running + 1) * this.#dearest, this.#limit);
  }
}
