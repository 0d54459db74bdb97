import type { Baseline } from "../baseline/format.ts";
import { mismatchOf } from "../baseline/refusals.ts";
import { StillgoodError } from "../common/errors.ts";
import type { Comparison } from "../compare/comparison.ts";
import { type Situation, wantedSamples } from "../compare/decide.ts";
import { deservesCloserLook } from "../compare/movement.ts";
import { pairUp } from "../compare/pairs.ts";
import { roundsOf, type Want } from "../compare/standing.ts";
import { type Run, RunLog } from "../run/run.ts";
import type { Order, Sampler } from "../sampling/sampler.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { blocksOf, conclude, type Reference, referenceOf } from "./compare.ts";
import { align, type Aligned, NO_REPLIES, reviewBlock, staleCases } from "./rescore.ts";
import { remembered, startSampling } from "./run.ts";
import { type Options, type Session, withSession } from "./session.ts";

export interface CheckOptions extends Options {
  /** Never stop early. */
  full?: boolean;
  /** A stored run to count as the first batch. */
  from?: Run;
  /** A reason of the caller's why this baseline cannot be compared with. The check is then inconclusive. */
  block?: string;
}

/** Samples until every gate is settled, then compares and gates. */
export function check(suite: Suite, baseline?: Baseline, options: CheckOptions = {}): Promise<Comparison> {
  return withSession(suite, options, async (session) => {
    const { from } = options;
    const reference = referenceOf(suite, baseline);
    if (from) refuseUnfit(from, session);
    const cannotRescore =
      reference &&
      !reference.evidence.samples &&
      staleCases(suite, reference.evidence, session.today.setup).size > 0;
    const block = options.block ?? (cannotRescore ? NO_REPLIES : undefined);
    if (block || session.routing.blocks.length > 0) return blocked(session, reference, block);

    const { target, log } = await startSampling(session, { kind: "check", baseline: baseline?.hash }, from);
    const sampler = await session.sampler(target, log);
    // Stopping early saves nothing on a replay, and without a baseline the run itself is the result.
    const full = Boolean(options.full) || !reference || target.recording !== undefined;
    const { aligned, pairs } = await sampleUntilSettled(session, sampler, log, reference, full);

    const isWhole = roundsOf(pairs).first >= suite.samples;
    if (!isWhole && !sampler.halt && log.tally.verdicts.ok + log.tally.verdicts.wrong > 0) {
      await sampler.diagnose(
        suite.cases.filter((_, index) => deservesCloserLook(pairs[index]!, suite.caseTolerance)),
      );
    }
    const run = log.finish(sampler.halt ?? { end: isWhole ? "complete" : "stopped-early" });
    const comparison = await conclude(session, {
      run,
      candidate: { evidence: run.evidence },
      reference,
      baseline: aligned,
      full,
    });
    // An ordinary check is whole only when it looked bad, so it would drag a trend down.
    if (full && !from) remembered(session, run, comparison.outcome);
    return comparison;
  });
}

async function sampleUntilSettled(
  session: Session,
  sampler: Sampler,
  log: RunLog,
  reference: Reference | undefined,
  full: boolean,
): Promise<{ aligned?: Aligned; pairs: Situation["pairs"] }> {
  const { suite, today } = session;
  const items = new Map(suite.cases.map((item) => [item.id, item]));
  const { marks, served, awaitingReview } = log.tally;
  let aligned: Aligned | undefined;
  let alignedFor: string | undefined;
  let orders: Order[] = suite.cases.map((item) => ({ item, batch: 1, rounds: full ? suite.samples : 1 }));
  for (;;) {
    await sampler.fill(orders, orders.some(({ batch }) => batch === 2) ? "confirming" : "sampling");
    // Only a judge's replies tell which revision serves it, so the baseline is aligned after they arrive.
    if (reference && alignedFor !== JSON.stringify(served.judges)) {
      alignedFor = JSON.stringify(served.judges);
      aligned = await alignUnlessHalted(session, sampler, reference, log);
    }
    const pairs = pairUp(today.cases, aligned?.evidence, { cases: today.cases, marks });
    const isBlocked = blocksOf(session, served, aligned?.block, reviewBlock(awaitingReview)).length > 0;
    const wants = sampler.halt
      ? []
      : wantedSamples({
          pairs,
          rules: today.setup.rules,
          full,
          hasBaseline: reference !== undefined,
          isBlocked,
        });
    orders = wants
      .map((want) => ordersFor(want, items))
      .filter((wanted) => wanted.every((order) => sampler.canFill(order)))
      .flat();
    if (orders.length === 0) return { aligned, pairs };
    orders = largestOf(orders);
  }
}

async function alignUnlessHalted(
  session: Session,
  sampler: Sampler,
  { evidence }: Reference,
  log: RunLog,
): Promise<Aligned> {
  if (sampler.halt && staleCases(session.suite, evidence, session.today.setup).size > 0) {
    return {
      evidence,
      block: `The baseline was not rescored under today's checks, because ${sampler.halt.why}.`,
    };
  }
  return align(session, evidence, log.tally.served);
}

function ordersFor({ pairs, batch, rounds }: Want, items: ReadonlyMap<string, Case>): Order[] {
  return pairs.map(({ id }) => ({ item: items.get(id)!, batch, rounds }));
}

/** Several gates may want samples of one case, and the same samples serve them all. */
function largestOf(orders: readonly Order[]): Order[] {
  const ascending = orders.toSorted((a, b) => a.rounds - b.rounds);
  return [...new Map(ascending.map((order) => [`${order.batch} ${order.item.id}`, order])).values()];
}

function refuseUnfit(from: Run, { suite, today }: Session): void {
  const problem = from.evidence.header.shard
    ? `run ${from.id} is one shard. Join the shards with \`stillgood merge\`.`
    : mismatchOf(from, suite, today)?.concat(" Check without --from.");
  if (problem) throw new StillgoodError("bad-input", `Cannot start from a stored run: ${problem}`);
}

/** Where the answer is known to be "cannot tell", no call is paid for and no run is stored. */
async function blocked(
  session: Session,
  reference: Reference | undefined,
  block?: string,
): Promise<Comparison> {
  const { suite, today } = session;
  const header = {
    format: 1,
    id: "none",
    source: "none",
    kind: "check",
    suite: suite.name,
    createdAt: session.now.toISOString(),
  } as const;
  const run = new RunLog(header, today).finish({ end: "stopped-early" });
  return conclude(session, {
    run,
    candidate: { evidence: run.evidence, block },
    reference,
    baseline: reference,
    full: false,
  });
}
