/** Samples until every gate is settled. */
import { hasContent } from "../gate/coverage.ts";
import { samplesNeeded, type Situation } from "../gate/decide.ts";
import { pairUp } from "../gate/pairs.ts";
import { roundsOf, type SamplesNeeded } from "../gate/rule.ts";
import { reviewBlocker } from "../judges/reviews.ts";
import { align, type Aligned } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import { type Order, Sampler } from "../sampling/sampler.ts";
import { blockersOf } from "../session/session.ts";
import type { Source } from "../sampling/source.ts";
import { staleCases } from "../grading/staleness.ts";
import type { Case } from "../suite/cases.ts";
import type { Comparison } from "./comparison.ts";
import { type Against, conclude } from "./conclude.ts";
import { deservesCloserLook } from "./movement.ts";

/** Draws what the gates and the report need, and ends the run. */
export async function sampleAndCompare(
  grading: Grading,
  sampler: Sampler,
  against: Against | undefined,
  { full, blame }: { full: boolean; blame: boolean },
): Promise<Comparison> {
  const { session } = grading;
  const { suite } = session;
  const { log } = sampler;
  const { aligned, pairs } = await sampleUntilSettled(grading, sampler, against, full);
  const isWhole = roundsOf(pairs).first >= suite.samples;
  const run = log.finish(sampler.halt ?? { end: isWhole ? "complete" : "stopped-early" });
  return conclude(grading, {
    run,
    candidate: { evidence: run.evidence },
    against,
    baseline: aligned,
    full,
    seeksCause: blame && !sampler.halt,
  });
}

async function sampleUntilSettled(
  grading: Grading,
  sampler: Sampler,
  against: Against | undefined,
  full: boolean,
): Promise<{ aligned?: Aligned; pairs: Situation["pairs"] }> {
  const { session } = grading;
  const { suite, today } = session;
  const items = new Map(suite.cases.map((item) => [item.id, item]));
  const { results, served, awaitingReview } = sampler.log.tally;
  let aligned: Aligned | undefined;
  let alignedFor: string | undefined;
  let orders: Order[] = suite.cases.map((item) => ({ item, batch: 1, rounds: full ? suite.samples : 1 }));
  for (;;) {
    await sampler.fill(orders, orders.some(({ batch }) => batch === 2) ? "confirming" : "sampling");
    // Only a judge's replies tell which revision serves it, so the baseline is aligned after they arrive.
    if (against && alignedFor !== JSON.stringify(served.judges)) {
      alignedFor = JSON.stringify(served.judges);
      aligned = await alignUnlessHalted(grading, sampler, against);
    }
    const pairs = pairUp(today.cases, aligned?.evidence, { cases: today.cases, results });
    const isBlocked = blockersOf(session, served, aligned?.blocker, reviewBlocker(awaitingReview)).length > 0;
    const needed = sampler.halt
      ? []
      : samplesNeeded({
          pairs,
          rules: today.config.rules,
          full,
          approved: against?.evidence.cases.length,
          isBlocked,
        });
    orders = needed
      .map((needs) => ordersFor(needs, items))
      .filter((wanted) => wanted.every((order) => sampler.canFill(order)))
      .flat();
    orders = largestOf(orders);
    if (orders.some(({ batch }) => batch === 1)) continue;
    // Whether single cases collapsed or only changed places is settled before a fresh batch is paid for.
    const unclear = suite.cases.filter((_, index) => deservesCloserLook(pairs[index]!, suite));
    const hasAnswers = pairs.some(({ now }) => hasContent(now));
    if (unclear.length > 0 && hasAnswers && !sampler.halt) {
      await sampler.diagnose(unclear);
      orders = [];
    } else if (orders.length === 0) {
      return { aligned, pairs };
    }
  }
}

async function alignUnlessHalted(
  grading: Grading,
  sampler: Sampler,
  { evidence }: Against,
): Promise<Aligned> {
  const { session } = grading;
  if (sampler.halt && staleCases(session, evidence).size > 0) {
    return {
      evidence,
      blocker: `The baseline was not rescored under today's checks, because ${sampler.halt.why}.`,
    };
  }
  return align(grading, evidence, { servedToday: sampler.log.tally.served });
}

function ordersFor({ pairs, batch, rounds }: SamplesNeeded, items: ReadonlyMap<string, Case>): Order[] {
  return pairs.map(({ id }) => ({ item: items.get(id)!, batch, rounds }));
}

/** Several gates may want samples of one case, and the same samples serve them all. */
function largestOf(orders: readonly Order[]): Order[] {
  const ascending = orders.toSorted((a, b) => a.rounds - b.rounds);
  return [...new Map(ascending.map((order) => [`${order.batch} ${order.item.id}`, order])).values()];
}

/** Stopping early saves nothing on a replay, and without a baseline the run itself is the result. */
export function gainsByStoppingEarly({ provenance }: Source, against: Against | undefined): boolean {
  return against !== undefined && !provenance?.replay;
}
