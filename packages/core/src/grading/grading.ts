import pMap from "p-map";
import { resultKeyOf } from "../checks/blanked-replies.ts";
import { type Earlier, type Grader, openGrader } from "../checks/grader.ts";
import { StillgoodError } from "../common/errors.ts";
import { judgesInUse } from "../judges/judge.ts";
import { type JudgePanel, openPanel } from "../judges/panel.ts";
import { earlierMetadataOf, type Exchange } from "../model/case.ts";
import { isEmptyReply, type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { blanked } from "./blanking.ts";
import { OverBudget } from "../session/budget.ts";
import { withAllCalls } from "../conversation/conversation.ts";
import { hasPreference, Opponents } from "./opponents.ts";
import { type Sample, sampleOf, type Slot } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
import { sameInputs } from "./staleness.ts";
import { openTools } from "../conversation/tools.ts";

const AT_ONCE = 16;

/** A reply as it was received, with the replies to the case's earlier turns. */
export type Conversation = Omit<Exchange, "item"> & { earlier?: Reply[] };

/** A suite's checks and judges. They are opened on first use, so that comparing stored runs needs no key. */
export class Grading {
  readonly session: Session;
  readonly judges: JudgePanel;
  /** Set where replies are compared with a baseline's. */
  opponents: Opponents | undefined;
  #grader: Promise<Grader> | undefined;

  constructor(session: Session) {
    const { suite, routing, reviews, context } = session;
    this.session = session;
    this.judges = openPanel(judgesInUse(suite), routing.routes, reviews, context);
  }

  /** Throws now what grading would throw later: a missing key, or a check that does not load. */
  async connect(): Promise<void> {
    await this.judges.connect();
    await this.#open();
    await openTools(this.session.suite, this.session.context);
  }

  /** Grades the real reply, and gives the sample that is safe to store. */
  async sampleFrom(
    item: Case,
    slot: Slot,
    { messages, reply, earlier }: Conversation,
    before?: Earlier,
    isCandidate = true,
  ): Promise<Sample> {
    const { suite, context } = this.session;
    const opponent = isCandidate ? this.opponents?.next(item.id, before?.grade) : undefined;
    // Earlier calls do not make up for a last reply that holds nothing.
    const graded = isEmptyReply(reply) ? reply : withAllCalls(reply, earlier);
    const exchange = { item, messages, reply: graded, earlierMetadata: earlierMetadataOf(earlier), opponent };
    const grade = await (await this.#open())(exchange, before);
    const sample = blanked(sampleOf(item.id, slot, grade, reply, earlier), context.redactor);
    if (!sample.blanked && !before?.secrets) return sample;
    const keyOf = (id: string): string =>
      resultKeyOf(
        item.checks.find((check) => check.id === id)!,
        item,
        suite.answer,
      );
    const checks =
      grade === before?.grade
        ? sample.checks
        : sample.checks?.map((result) =>
            result.status === "unjudged" ? result : { ...result, key: keyOf(result.id) },
          );
    return { ...sample, checks };
  }

  #open(): Promise<Grader> {
    return (this.#grader ??= openGrader(this.session.suite, this.judges, this.session.context));
  }
}

/** Works through stored outputs within the budget. Half a measurement is worth nothing, so stopping is an error. */
export async function forEachStored<T>(
  { budget, context }: Session,
  outputs: Iterable<T> | AsyncIterable<T>,
  work: (output: T) => Promise<number | undefined>,
): Promise<void> {
  const withinBudget = async (output: T): Promise<void> => {
    await budget.spend(() => work(output));
    context.signal.throwIfAborted();
  };
  try {
    await pMap(outputs, withinBudget, { concurrency: context.concurrency ?? AT_ONCE });
  } catch (error) {
    if (!(error instanceof OverBudget) && !context.signal.aborted) throw error;
    const why = error instanceof OverBudget ? `${error.message}. Raise --max-cost` : "it was interrupted";
    throw new StillgoodError("bad-input", `Judging the stored replies did not finish: ${why}.`);
  }
}

/** A stored run may have met another baseline, or none. What was judged against this one is not paid for again. */
export function casesToCompare({ session, opponents }: Grading, side: Evidence): Map<string, Case> {
  return new Map(
    opponents ? [...sameInputs(session.suite, side)].filter(([, item]) => hasPreference(item)) : [],
  );
}
