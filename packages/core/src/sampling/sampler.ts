import pMap from "p-map";
import { costOfReplies } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { Outage, type Target } from "../targets/target.ts";
import { plannedIn } from "../evidence/batches.ts";
import { OverBudget } from "../session/budget.ts";
import { needsRedraw } from "../evidence/case-result.ts";
import { converse } from "../conversation/conversation.ts";
import { Grading } from "../grading/grading.ts";
import { type Ending, judgeRepliesOf, repliesOf, type Slot } from "../evidence/records.ts";
import { Run, type RunLog } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";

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
  readonly log: RunLog;
  readonly #grading: Grading;
  readonly #session: Session;
  readonly #target: Target;

  /** `session` is another than the grading's own where a variant of the feature is sampled. */
  constructor(grading: Grading, target: Target, log: RunLog, session = grading.session) {
    this.log = log;
    this.#grading = grading;
    this.#session = session;
    this.#target = target;
  }

  /** Draws whole first batches, and ends the run. */
  async sampleFully(cases: readonly Case[], stage: string): Promise<Run> {
    await this.fill(
      cases.map((item) => ({ item, batch: 1, rounds: this.#session.suite.samples })),
      stage,
    );
    return this.log.finish(this.halt ?? { end: "complete" });
  }

  canFill({ item, batch, rounds }: Order): boolean {
    return !this.halt && this.#remaining(item) >= rounds - plannedIn(this.log.resultsOf(item.id), batch);
  }

  /** Fills the orders round by round across all cases, then redraws what losses left undecided. */
  async fill(orders: readonly Order[], stage: string): Promise<void> {
    const missing = orders.map(({ item, batch, rounds }) => ({
      item,
      slot: { batch },
      times: rounds - plannedIn(this.log.resultsOf(item.id), batch),
    }));
    await this.#drawAll(missing, stage);

    const wantsRedraw = ({ item, batch }: Order): boolean =>
      needsRedraw(this.log.resultsOf(item.id), batch, this.#session.suite) &&
      this.#remaining(item) > 0 &&
      !this.log.tally.awaitingReview.has(item.id);
    const undecided = orders.filter(wantsRedraw);
    await this.#each(undecided, "redrawing", async (order) => {
      while (!this.halt && wantsRedraw(order))
        await this.#draw(order.item, { batch: order.batch, extra: "redraw" });
    });
  }

  /** Draws exactly so many more for each case, with no redraws. */
  drawMore(items: readonly Case[], times: number, stage: string): Promise<void> {
    return this.#drawAll(
      items.map((item) => ({ item, slot: { batch: 1 }, times })),
      stage,
    );
  }

  /** Fills cases up to `samples`, so that a report can say what became of them. */
  diagnose(items: readonly Case[]): Promise<void> {
    const slot = { batch: 1, extra: "diagnosis" } as const;
    const missing = (item: Case): number => this.#session.suite.samples - this.log.resultsOf(item.id).length;
    return this.#drawAll(
      items.map((item) => ({ item, slot, times: missing(item) })),
      "looking closer",
    );
  }

  #remaining(item: Case): number {
    return this.#target.remaining?.(item.id) ?? Infinity;
  }

  #drawAll(missing: readonly { item: Case; slot: Slot; times: number }[], stage: string): Promise<void> {
    const draws: (typeof missing)[number][] = [];
    for (let round = 0; missing.some(({ times }) => times > round); round++) {
      for (const draw of missing) if (draw.times > round) draws.push(draw);
    }
    return this.#each(draws, stage, ({ item, slot }) => this.#draw(item, slot));
  }

  async #each<T>(items: readonly T[], stage: string, work: (item: T) => Promise<void>): Promise<void> {
    let done = 0;
    const step = async (item: T): Promise<void> => {
      if (this.halt) return;
      await work(item);
      this.#session.onProgress?.({ stage, done: ++done, total: items.length });
    };
    await pMap(items, step, { concurrency: this.#target.concurrency });
  }

  async #draw(item: Case, slot: Slot): Promise<void> {
    const { budget } = this.#session;
    const { signal } = this.#session.context;
    try {
      await budget.spend(async () => {
        signal.throwIfAborted();
        const sample = await this.#grading.sampleFrom(
          item,
          slot,
          await converse(this.#session, item, this.#target),
        );
        // A failure that our own stopping caused says nothing about the target.
        if (sample.verdict === "transport" || sample.verdict === "unjudged") signal.throwIfAborted();
        this.log.add(sample);
        budget.drawn++;
        const why = this.#grading.judges.outage;
        if (why) this.halt ??= { end: "outage", why };
        return costOfReplies([...repliesOf(sample), ...judgeRepliesOf(sample)]);
      });
    } catch (error) {
      if (error instanceof Outage) this.halt ??= { end: "outage", why: error.message };
      else if (error instanceof OverBudget) this.halt ??= { end: "over-budget", why: error.message };
      else if (signal.aborted) this.halt ??= { end: "interrupted", why: "it was interrupted" };
      else {
        this.#session.abort();
        throw error;
      }
    }
  }
}
