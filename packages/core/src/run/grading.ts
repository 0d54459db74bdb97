import pMap from "p-map";
import { type Grader, openGrader } from "../checks/grader.ts";
import { StillgoodError } from "../common/errors.ts";
import { judgesInUse } from "../judges/judge.ts";
import { type JudgePanel, openPanel } from "../judges/panel.ts";
import { OverBudget } from "./budget.ts";
import type { Session } from "./session.ts";

const AT_ONCE = 16;

/** A suite's checks and judges. They are opened on first use, so that comparing stored runs needs no key. */
export class Grading {
  readonly session: Session;
  #grader: Promise<Grader> | undefined;
  #judges: JudgePanel | undefined;

  constructor(session: Session) {
    this.session = session;
  }

  /** Why no more replies can be judged, once that is so. */
  get outage(): string | undefined {
    return this.#judges?.outage;
  }

  open(): Promise<Grader> {
    const { suite, routing, reviews, context } = this.session;
    return (this.#grader ??= openPanel(judgesInUse(suite), routing.routes, reviews, context).then(
      (judges) => {
        this.#judges = judges;
        return openGrader(suite, judges, context);
      },
    ));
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
