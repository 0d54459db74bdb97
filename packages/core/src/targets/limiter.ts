const FIRST_LIMIT = 8;

/** Finds how many requests a server takes at once: it doubles until a rate limit, then creeps. */
export class Limiter {
  readonly #most: number;
  readonly #queue: (() => void)[] = [];
  #limit: number;
  #active = 0;
  #hasBeenLimited = false;

  constructor(most: number) {
    this.#most = most;
    this.#limit = Math.min(most, FIRST_LIMIT);
  }

  get isIdle(): boolean {
    return this.#active === 0;
  }

  acquire(): Promise<void> {
    return new Promise((admit) => {
      this.#queue.push(admit);
      this.#admitWaiting();
    });
  }

  release(outcome: "answered" | "rate-limited" | "failed"): void {
    this.#active--;
    if (outcome === "rate-limited") {
      // What is still in flight is what the server accepted.
      this.#hasBeenLimited = true;
      this.#limit = Math.max(1, Math.min(this.#limit, this.#active));
    } else if (outcome === "answered") {
      this.#limit = Math.min(this.#most, this.#limit + (this.#hasBeenLimited ? 1 / (4 * this.#limit) : 1));
    }
    this.#admitWaiting();
  }

  #admitWaiting(): void {
    while (this.#queue.length > 0 && this.#active < Math.floor(this.#limit)) {
      this.#active++;
      this.#queue.shift()?.();
    }
  }
}
