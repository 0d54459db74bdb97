import pMap from "p-map";
import { costOfReplies } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { Outage, type Target } from "../targets/target.ts";
import { drawnFor, type SamplesNeeded } from "../evidence/batches.ts";
import { OverBudget } from "../session/budget.ts";
import { needsRedraw } from "../evidence/case-result.ts";
import { converse } from "../conversation/conversation.ts";
import type { Grading } from "../grading/grading.ts";
import { type Ending, judgeRepliesOf, repliesOf, type Slot } from "../evidence/records.ts";
import type { Run, RunLog } from "../evidence/run.ts";
import type { Progress, Session } from "../session/session.ts";

/** Some cases may need no model. An app that never calls one is more likely calling it unseen, at an unknown cost. */
const MOST_UNSEEN_SAMPLES = 8;

/** Some samples that one case lacks. */
interface Missing {
  item: Case;
  slot: Slot;
  times: number;
}

export interface SamplerSettings {
  /** Set where another version of the feature is sampled. Default: the grading's own. */
  session?: Session;
  /** Whether a case that lost samples left undecided is drawn again. Default: true. */
  redraws?: boolean;
}

/** Draws samples from one target into one run, and grades them. */
export class Sampler {
  /** Set once no more can be drawn, with the reason. */
  halt: Ending | undefined;
  readonly log: RunLog;
  readonly #grading: Grading;
  readonly #session: Session;
  readonly #target: Target;
  readonly #cases: ReadonlyMap<string, Case>;
  readonly #redraws: boolean;

  constructor(grading: Grading, target: Target, log: RunLog, settings: SamplerSettings = {}) {
    this.log = log;
    this.#grading = grading;
    this.#session = settings.session ?? grading.session;
    this.#target = target;
    this.#cases = new Map(this.#session.suite.cases.map((item) => [item.id, item]));
    this.#redraws = settings.redraws ?? true;
  }

  /** Draws a whole first batch, from a process that has not seen its cases, and ends the run. */
  async sampleFully(cases: SamplesNeeded["cases"], stage: string): Promise<Run> {
    this.#target.forget?.(cases.map(({ id }) => id));
    await this.fill([{ cases, batch: 1, rounds: this.#session.suite.samples }], stage);
    return this.log.finish(this.halt ?? { end: "complete" });
  }

  /** False where sampling has halted, or a replay has too few rows left. */
  canFill(needs: SamplesNeeded): boolean {
    return !this.halt && this.#missingFor([needs]).every(({ item, times }) => this.#remaining(item) >= times);
  }

  /** Draws what the cases lack, a round at a time across all of them. Then it redraws those that losses left undecided. */
  async fill(needs: readonly SamplesNeeded[], stage: string): Promise<void> {
    const missing = this.#missingFor(needs);
    const rounds: Missing[][] = [];
    for (let round = 0; missing.some(({ times }) => times > round); round++)
      rounds.push(missing.filter(({ times }) => times > round));
    // An app may remember its replies. A fresh batch decides a red, so none of its samples may be a copy.
    const { forget } = this.#target;
    const isolates = forget && (this.#session.remembers || missing.some(({ slot }) => slot.batch === 2));
    const progress = { stage, done: 0, total: rounds.flat().length };
    for (const draws of isolates ? rounds : [rounds.flat()]) {
      if (isolates) forget(draws.map(({ item }) => item.id));
      await this.#each(draws, progress, ({ item, slot }) => this.#draw(item, slot));
    }
    if (!this.#redraws) return;

    const wantsRedraw = ({ item, slot }: Missing): boolean =>
      !slot.extra &&
      needsRedraw(this.log.resultsOf(item.id), slot.batch, this.#session.suite) &&
      this.#remaining(item) > 0 &&
      !this.log.tally.awaitingReview.has(item.id);
    const redraws = missing.filter(wantsRedraw);
    await this.#each(redraws, { stage: "redrawing", done: 0, total: redraws.length }, async (draw) => {
      while (!this.halt && wantsRedraw(draw)) await this.#draw(draw.item, { ...draw.slot, extra: "redraw" });
    });
  }

  /** Several gates may want samples of one case. The same samples serve them all, so the largest need counts. */
  #missingFor(needs: readonly SamplesNeeded[]): Missing[] {
    const missing = new Map<string, Missing>();
    for (const { cases, batch, extra, rounds } of needs.toSorted((a, b) => a.rounds - b.rounds)) {
      const slot = { batch, extra };
      for (const { id } of cases) {
        const times = rounds - drawnFor(this.log.resultsOf(id), slot);
        missing.set(`${batch} ${id}`, { item: this.#cases.get(id)!, slot, times });
      }
    }
    return [...missing.values()];
  }

  #remaining(item: Case): number {
    return this.#target.remaining?.(item.id) ?? Infinity;
  }

  async #each<T>(items: readonly T[], progress: Progress, work: (item: T) => Promise<void>): Promise<void> {
    const step = async (item: T): Promise<void> => {
      if (this.halt) return;
      await work(item);
      this.#session.onProgress?.({ ...progress, done: ++progress.done });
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
        if (this.log.tally.silentWithoutUsage >= MOST_UNSEEN_SAMPLES) return undefined;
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
