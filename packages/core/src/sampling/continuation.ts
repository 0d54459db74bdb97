/** What a run takes over from the one that it continues. */
import { casesToCompare, Grading } from "../grading/grading.ts";
import { matchedTo } from "../evidence/matching.ts";
import type { Sample } from "../evidence/records.ts";
import { regrade } from "../grading/rescoring.ts";
import { Run, RunLog } from "../evidence/run.ts";
import { only, type Samples } from "../evidence/samples.ts";
import type { Session } from "../session/session.ts";
import type { Source } from "./source.ts";
import { outdatedCases, sameInputs, staleCases } from "../grading/staleness.ts";

export interface Inheritance {
  /** The samples that stand as they are. */
  kept: Samples;
  /** Adds the others, graded again, once the new run exists. */
  regradeInto: (log: RunLog) => Promise<void>;
}

export interface Omissions {
  /** The samples to leave out, so that they are drawn again. */
  isLost?: (sample: Sample, index: number) => boolean;
  retriesUnjudged?: boolean;
}

export function inheritFrom(
  grading: Grading,
  run: Run,
  { isLost, retriesUnjudged }: Omissions = {},
): Inheritance {
  const { session } = grading;
  const side = matchedTo(session.today, run.evidence);
  const stale = new Map([...staleCases(session, side), ...casesToCompare(grading, side)]);
  const items = sameInputs(session.suite, side);
  const samples = only(side.samples, (sample, index) => items.has(sample.case) && !isLost?.(sample, index));
  const isOpen = (sample: Sample): boolean =>
    stale.has(sample.case) || Boolean(retriesUnjudged && sample.verdict === "unjudged");
  return {
    kept: only(samples, (sample) => !isOpen(sample)),
    async regradeInto(log) {
      if (stale.size === 0 && !retriesUnjudged) return;
      await regrade(grading, { ...side, samples: only(samples, isOpen) }, items, {
        isCandidate: true,
        take: (sample) => log.add(sample),
      });
    },
  };
}

/** What an outage took is drawn or judged again. Errors from before it are kept, since they may be the app's own. */
export async function lostToOutage({ status, evidence }: Run, { target }: Source): Promise<Omissions> {
  if (status !== "outage") return {};
  let [seen, beforeOutage] = [0, 0];
  for await (const { verdict } of evidence.samples()) {
    seen++;
    if (verdict !== "transport") beforeOutage = seen;
  }
  return {
    retriesUnjudged: true,
    isLost: ({ verdict, reply }, index) =>
      verdict === "transport" && !target.remaining && (index >= beforeOutage || reply.isBusy === true),
  };
}

/** Whether a run has verdicts that should not be approved as they stand. */
export function needsGradingAgain(session: Session, run: Run): boolean {
  return run.verdicts.unjudged > 0 || !isGradedAsToday(session, run, staleCases);
}

export function isGradedAsToday(session: Session, run: Run, casesToGrade = outdatedCases): boolean {
  const side = matchedTo(session.today, run.evidence);
  const hasOldIds = side.results !== run.evidence.results;
  return !hasOldIds && casesToGrade(session, side).size === 0;
}
