/** Stored replies under today's checks, with no call to the system. */
import { hashOf } from "../common/values.ts";
import { HUMAN, reviewBlocker } from "../judges/reviews.ts";
import { routedJudge } from "../judges/routing.ts";
import { textOf } from "../model/frozen-text.ts";
import { costOfReplies, type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { messagesFor } from "./conversation.ts";
import { forEachStored, Grading } from "./grading.ts";
import { judgeRepliesOf, type Sample, sampleOf } from "./records.ts";
import type { Evidence } from "./run.ts";
import { judgesServedAnew, type Served } from "./served.ts";
import type { Session } from "./session.ts";
import { type FrozenConfig, type Snapshot, withConfigHash } from "./snapshot.ts";
import { noSpending, spend, type Spending, Tally } from "./tally.ts";

const NO_REPLIES =
  "The checks or the judge changed, and the baseline has no stored replies to rescore, so the two sides would be measured by different rulers. " +
  "Undo the change, or approve it: run `stillgood calibrate`, then `stillgood promote`.";

export interface Aligned {
  evidence: Evidence;
  /** Set where replies had to be judged again. */
  judging?: Spending;
  /** Set where they had to be, and could not. */
  blocker?: string;
}

/** Brings one side under today's checks and judges, so that like is compared with like. */
export async function align(grading: Grading, side: Evidence, servedToday?: Served): Promise<Aligned> {
  const { suite, today } = grading.session;
  const servedAnew = servedToday ? judgesServedAnew(side.served, servedToday) : [];
  const items = staleCases(suite, side, today.config, servedAnew);
  if (items.size === 0) return { evidence: side };

  const tally = new Tally();
  const judging = noSpending();
  await regrade(grading, side, items, servedAnew.length === 0, (sample, original) => {
    tally.add(sample);
    for (const reply of paidFor(sample, original)) spend(judging, reply);
  });
  const isWhole = [...items.keys()].every(
    (id) => tally.results.get(id)?.length === side.results.get(id)?.length,
  );
  if (!isWhole) return { evidence: side, blocker: NO_REPLIES };

  const entries = new Map(today.cases.map((entry) => [entry.id, entry]));
  const evidence = {
    ...side,
    cases: side.cases.map((entry) => (items.has(entry.id) && entries.get(entry.id)) || entry),
    results: new Map([...side.results, ...tally.results]),
    served: { ...side.served, judges: tally.served.judges },
  };
  return { evidence, judging, blocker: reviewBlocker(tally.awaitingReview) };
}

/** Known before any call: a side that must be graded again, and kept no replies. */
export function rescoringBlocker({ suite, today }: Session, side: Evidence): string | undefined {
  return !side.samples && staleCases(suite, side, today.config).size > 0 ? NO_REPLIES : undefined;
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
  today: FrozenConfig,
  servedAnew: readonly string[] = [],
): Map<string, Case> {
  const { config } = side;
  const gradings = new Map(side.cases.map(({ id, grading }) => [id, grading]));
  const isReadAnew = hashOf(config.reading) !== hashOf(today.reading);
  const changedJudges = Object.keys(today.judges).filter(
    (name) => hashOf(config.judges[name]) !== hashOf(today.judges[name]),
  );
  const isJudgedAnew = ({ id, rubrics, family }: Case): boolean =>
    rubrics.some((rubric) => {
      const judge = routedJudge(rubric.judge, family, today.routes);
      // A person may have labelled an output since.
      const isWaiting =
        judge === HUMAN && side.results.get(id)?.some(({ verdict }) => verdict === "unjudged");
      return (
        judge !== routedJudge(rubric.judge, family, config.routes) ||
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
  grading: Grading,
  side: Evidence,
  items: ReadonlyMap<string, Case>,
  mayReuse: boolean,
  take: (sample: Sample, original: Sample) => void,
): Promise<void> {
  if (!side.samples) return;
  const { session } = grading;
  const grade = await grading.open();
  const prompts = {
    system: textOf(side.config.prompts["prompt.system"]),
    user: textOf(side.config.prompts["prompt.user"]),
  };
  const total = [...items.keys()].reduce((samples, id) => samples + (side.results.get(id)?.length ?? 0), 0);
  let done = 0;
  await forEachStored(session, side.samples(), async (original) => {
    const { case: id, reply, earlier, checks } = original;
    const item = items.get(id);
    if (!item) return 0;
    const graded = await grade(
      { item, messages: messagesFor(item, prompts, earlier), reply },
      mayReuse ? checks : [],
    );
    const sample = sampleOf(id, original, graded, reply, earlier);
    take(sample, original);
    session.onProgress?.({ stage: "rescoring", done: ++done, total });
    return costOfReplies(paidFor(sample, original));
  });
}

function paidFor(sample: Sample, original: Sample): Reply[] {
  const reused = judgeRepliesOf(original);
  return judgeRepliesOf(sample).filter((reply) => !reused.includes(reply));
}

/** What describes some stored replies once they have been graded again: their own prompts, and today's checks. */
export function rescoredSnapshot({ suite, today }: Session, side: Evidence): Snapshot {
  const items = sameInputs(suite, side);
  const { prompts, target, price } = side.config;
  return {
    config: withConfigHash({ ...today.config, prompts, target, price }, suite),
    cases: today.cases.filter(({ id }) => items.has(id)),
  };
}
