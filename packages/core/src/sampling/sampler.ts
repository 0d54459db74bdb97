import { inPool } from "../common/pool.ts";
import { needsRedraw, plannedIn } from "../run/fold.ts";
import {
  costOfReplies,
  type Ending,
  judgeRepliesOf,
  repliesOf,
  sampleOf,
  type Slot,
} from "../run/records.ts";
import type { RunLog } from "../run/run.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { Outage, type Target } from "../targets/target.ts";
import type { Grader } from "../verdicts/grader.ts";
import { type Budget, OverBudget } from "./budget.ts";
import { converse } from "./conversation.ts";

export interface Progress {
  /** What is going on, in a few words. */
  stage: string;
  done: number;
  total: number;
}

export interface SamplingTools {
  suite: Suite;
  grade: Grader;
  budget: Budget;
  signal: AbortSignal;
  /** Ends the calls in flight. */
  abort(): void;
  /** Why no more replies can be judged, once that is so. */
  judgeOutage(): string | undefined;
  onProgress?: (progress: Progress) => void;
}

/** Bring a case up to this many planned samples in one batch. */
export interface Order {
  item: Case;
  batch: Slot["batch"];
  rounds: number;
}

/** Draws samples into a run. */
export class Sampler {
  /** Set once no more can be drawn, with the reason. */
  halt: Ending | undefined;
  readonly #tools: SamplingTools;
  readonly #target: Target;
  readonly #log: RunLog;

  constructor(tools: SamplingTools, target: Target, log: RunLog) {
    this.#tools = tools;
    this.#target = target;
    this.#log = log;
  }

  canFill({ item, batch, rounds }: Order): boolean {
    return !this.halt && this.#remaining(item) >= rounds - plannedIn(this.#log.marksOf(item.id), batch);
  }

  /** Fills the orders round by round across all cases, then redraws what losses left undecided. */
  async fill(orders: readonly Order[], stage: string): Promise<void> {
    const missing = orders.map(({ item, batch, rounds }) => ({
      item,
      slot: { batch },
      times: rounds - plannedIn(this.#log.marksOf(item.id), batch),
    }));
    await this.#drawAll(missing, stage);

    const wantsRedraw = ({ item, batch }: Order): boolean =>
      needsRedraw(this.#log.marksOf(item.id), batch, this.#tools.suite) &&
      this.#remaining(item) > 0 &&
      !this.#log.tally.awaitingReview.has(item.id);
    const undecided = orders.filter(wantsRedraw);
    await this.#each(undecided, undecided.length, "redrawing", async (order) => {
      while (!this.halt && wantsRedraw(order))
        await this.#draw(order.item, { batch: order.batch, extra: "redraw" });
    });
  }

  /** Fills cases up to `samples`, so that a report can say what became of them. */
  diagnose(items: readonly Case[]): Promise<void> {
    const slot = { batch: 1, extra: "diagnosis" } as const;
    const missing = (item: Case): number => this.#tools.suite.samples - this.#log.marksOf(item.id).length;
    return this.#drawAll(
      items.map((item) => ({ item, slot, times: missing(item) })),
      "looking closer",
    );
  }

  #remaining(item: Case): number {
    return this.#target.recording?.remaining(item.id) ?? Infinity;
  }

  #drawAll(missing: readonly { item: Case; slot: Slot; times: number }[], stage: string): Promise<void> {
    const draws: (typeof missing)[number][] = [];
    for (let round = 0; round < this.#tools.suite.samples; round++) {
      for (const draw of missing) if (draw.times > round) draws.push(draw);
    }
    return this.#each(draws, draws.length, stage, ({ item, slot }) => this.#draw(item, slot));
  }

  #each<T>(
    items: readonly T[],
    total: number,
    stage: string,
    work: (item: T) => Promise<void>,
  ): Promise<void> {
    let done = 0;
    return inPool(items, Math.min(total, this.#target.concurrency), async (item) => {
      if (this.halt) return;
      await work(item);
      this.#tools.onProgress?.({ stage, done: ++done, total });
    });
  }

  async #draw(item: Case, slot: Slot): Promise<void> {
    const { suite, grade, budget, signal } = this.#tools;
    try {
      await budget.spend(async () => {
        signal.throwIfAborted();
        const { messages, reply, earlier } = await converse(item, suite.prompt, this.#target);
        const sample = sampleOf(item.id, slot, await grade({ item, messages, reply }), reply, earlier);
        // A failure that our own stopping caused says nothing about the target.
        if (sample.verdict === "transport" || sample.verdict === "unjudged") signal.throwIfAborted();
        this.#log.add(sample);
        const why = this.#tools.judgeOutage();
        if (why) this.halt ??= { end: "outage", why };
        return costOfReplies([...repliesOf(sample), ...judgeRepliesOf(sample)]);
      });
    } catch (error) {
      if (error instanceof Outage) this.halt ??= { end: "outage", why: error.message };
      else if (error instanceof OverBudget) this.halt ??= { end: "over-budget", why: error.message };
      else if (signal.aborted) this.halt ??= { end: "interrupted", why: "it was interrupted" };
      else {
        this.#tools.abort();
        throw error;
      }
    }
  }
}
