/** Stored replies under today's checks, with no call to the system. */
import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { foreignTo } from "../baseline/refusals.ts";
import { StillgoodError } from "../common/errors.ts";
import { inPool } from "../common/pool.ts";
import { hashOf } from "../common/values.ts";
import { judgesServedAnew } from "../compare/judge-changes.ts";
import { costOfReplies, judgeRepliesOf, type Sample, sampleOf } from "../run/records.ts";
import { type Evidence, Run } from "../run/run.ts";
import { noSpending, type Served, spend, type Spending, Tally } from "../run/tally.ts";
import { OverBudget } from "../sampling/budget.ts";
import { messagesFor } from "../sampling/conversation.ts";
import type { Case } from "../suite/cases.ts";
import { type Setup, textOf, withConfigHash } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import type { Reply } from "../targets/target.ts";
import { routedJudge } from "../verdicts/judges/bench.ts";
import { HUMAN } from "../verdicts/judges/reviews.ts";
import { type Options, type Session, withSession } from "./session.ts";

const AT_ONCE = 16;

export const NO_REPLIES =
  "The checks or the judge changed, and the baseline has no stored replies to rescore, so the two sides would be measured by different rulers. " +
  "Undo the change, or approve it: run `stillgood calibrate`, then `stillgood promote`.";

/** Judges a run's or a baseline's replies again, into a new run that points to its origin. */
export function rescore(suite: Suite, source: Run | Baseline, options: Options = {}): Promise<Run> {
  return withSession(suite, options, async (session) => {
    const isRun = source instanceof Run;
    const foreign = foreignTo(suite, isRun ? source.evidence.header : source);
    if (foreign) throw new StillgoodError("bad-input", `Cannot rescore: it ${foreign}.`);
    const side = isRun ? source.evidence : evidenceOf(source);
    if (!side.samples)
      throw new StillgoodError("bad-input", "The baseline has no stored replies. Name a run to rescore.");

    const items = sameInputs(suite, side);
    const { prompts, target, price } = side.setup;
    const snapshot = {
      setup: withConfigHash({ ...session.today.setup, prompts, target, price }, suite),
      cases: session.today.cases.filter(({ id }) => items.has(id)),
    };
    await session.grader();
    const { commit, dirty } = isRun ? source.evidence.header : source;
    const from = isRun
      ? { origin: [source.id], source: source.evidence.header.source, shard: source.evidence.header.shard }
      : { origin: source.runs, source: source.hash };
    const log = await session.startRun({ kind: "rescore", commit, dirty, ...from }, snapshot);
    await regrade(session, side, items, false, (sample) => log.add(sample));
    return log.finish(isRun ? { end: source.status, why: source.why } : { end: "complete" });
  });
}

export interface Aligned {
  evidence: Evidence;
  /** Set where replies had to be judged again. */
  judging?: Spending;
  /** Set where they had to be, and could not. */
  block?: string;
}

/** Brings one side under today's checks and judges, so that like is compared with like. */
export async function align(session: Session, side: Evidence, servedToday?: Served): Promise<Aligned> {
  const { suite, today } = session;
  const servedAnew = servedToday ? judgesServedAnew(side.served, servedToday) : [];
  const items = staleCases(suite, side, today.setup, servedAnew);
  if (items.size === 0) return { evidence: side };

  const tally = new Tally();
  const judging = noSpending();
  await regrade(session, side, items, servedAnew.length === 0, (sample, original) => {
    tally.add(sample);
    for (const reply of paidFor(sample, original)) spend(judging, reply);
  });
  const isWhole = [...items.keys()].every((id) => tally.marks.get(id)?.length === side.marks.get(id)?.length);
  if (!isWhole) return { evidence: side, block: NO_REPLIES };

  const entries = new Map(today.cases.map((entry) => [entry.id, entry]));
  const evidence = {
    ...side,
    cases: side.cases.map((entry) => (items.has(entry.id) && entries.get(entry.id)) || entry),
    marks: new Map([...side.marks, ...tally.marks]),
    served: { ...side.served, judges: tally.served.judges },
  };
  return { evidence, judging, block: reviewBlock(tally.awaitingReview) };
}

export function reviewBlock(awaiting: ReadonlySet<string>): string | undefined {
  if (awaiting.size === 0) return undefined;
  return "Some outputs wait for a person. Fill in each `label` in the suite's file under `.stillgood/reviews`, then run `stillgood compare`.";
}

/** Today's cases that a side was given the same input for. */
export function sameInputs({ cases }: Suite, side: Evidence): Map<string, Case> {
  const inputs = new Map(side.cases.map(({ id, input }) => [id, input]));
  return new Map(
    cases.filter(({ id, inputHash }) => inputs.get(id) === inputHash).map((item) => [item.id, item]),
  );
}

/** The cases whose stored verdicts today's checks might not give. */
export function staleCases(
  suite: Suite,
  side: Evidence,
  today: Setup,
  servedAnew: readonly string[] = [],
): Map<string, Case> {
  const { setup } = side;
  const gradings = new Map(side.cases.map(({ id, grading }) => [id, grading]));
  const isReadAnew = hashOf(setup.reading) !== hashOf(today.reading);
  const changedJudges = Object.keys(today.judges).filter(
    (name) => hashOf(setup.judges[name]) !== hashOf(today.judges[name]),
  );
  const isJudgedAnew = ({ id, checks, family }: Case): boolean =>
    checks.some((check) => {
      if (check.type !== "rubric") return false;
      const judge = routedJudge(check.judge, family, today.routes);
      // A person may have labelled an output since.
      const isWaiting = judge === HUMAN && side.marks.get(id)?.some(({ verdict }) => verdict === "unjudged");
      return (
        judge !== routedJudge(check.judge, family, setup.routes) ||
        changedJudges.includes(judge) ||
        servedAnew.includes(judge) ||
        isWaiting
      );
    });
  return new Map(
    [...sameInputs(suite, side)].filter(
      ([id, item]) => isReadAnew || gradings.get(id) !== item.gradingHash || isJudgedAnew(item),
    ),
  );
}

/** With `mayReuse`, a judgement whose judge and request are unchanged is not paid for again. */
export async function regrade(
  session: Session,
  side: Evidence,
  items: ReadonlyMap<string, Case>,
  mayReuse: boolean,
  take: (sample: Sample, original: Sample) => void,
): Promise<void> {
  if (!side.samples) return;
  const grade = await session.grader();
  const prompts = {
    system: textOf(side.setup.prompts["prompt.system"]),
    user: textOf(side.setup.prompts["prompt.user"]),
  };
  const total = [...items.keys()].reduce((samples, id) => samples + (side.marks.get(id)?.length ?? 0), 0);
  let done = 0;
  await judgeEach(session, side.samples(), async (original) => {
    const { case: id, reply, earlier, checks } = original;
    const item = items.get(id);
    if (!item) return 0;
    const graded = await grade(
      { item, messages: messagesFor(item, prompts, earlier), reply },
      mayReuse ? checks : [],
    );
    const sample = sampleOf(id, original, graded, reply, earlier);
    take(sample, original);
    session.options.onProgress?.({ stage: "rescoring", done: ++done, total });
    return costOfReplies(paidFor(sample, original));
  });
}

function paidFor(sample: Sample, original: Sample): Reply[] {
  const reused = judgeRepliesOf(original);
  return judgeRepliesOf(sample).filter((reply) => !reused.includes(reply));
}

/** Judges stored outputs within the budget. Half a measurement is worth nothing, so stopping is an error. */
export async function judgeEach<T>(
  { budget, context }: Session,
  outputs: Iterable<T> | AsyncIterable<T>,
  judge: (output: T) => Promise<number | undefined>,
): Promise<void> {
  try {
    await inPool(outputs, context.concurrency ?? AT_ONCE, async (output) => {
      await budget.spend(() => judge(output));
      context.signal.throwIfAborted();
    });
  } catch (error) {
    if (!(error instanceof OverBudget) && !context.signal.aborted) throw error;
    const why = error instanceof OverBudget ? `${error.message}. Raise --max-cost` : "it was interrupted";
    throw new StillgoodError("bad-input", `Judging the stored replies did not finish: ${why}.`);
  }
}
