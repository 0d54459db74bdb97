import type { Attempt } from "./failures.ts";

/** An endpoint is dead once it has answered nothing for this long, over this many cases. */
const DEAD_AFTER = { ms: 12_000, cases: 6 };

/** Tells an endpoint that has stopped answering from one that fails on some cases. */
export class EndpointHealth {
  answers = 0;
  readonly #everLost = new Set<string>();
  #newlyLost = 0;
  #failingSince = Infinity;

  recordAttempt({ finish, retry }: Attempt, startedAt: number): void {
    if (finish !== "transport") {
      this.answers++;
      this.#failingSince = Infinity;
      this.#newlyLost = 0;
    } else if (retry && this.#failingSince === Infinity) {
      this.#failingSince = startedAt;
    }
  }

  /** A case that always fails says nothing about the endpoint, however often it is drawn again. */
  recordLoss(caseId: string): void {
    if (!this.#everLost.has(caseId)) this.#newlyLost++;
    this.#everLost.add(caseId);
  }

  get isDead(): boolean {
    return this.#newlyLost >= DEAD_AFTER.cases && performance.now() - this.#failingSince > DEAD_AFTER.ms;
  }
}
