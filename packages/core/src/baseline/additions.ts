/** `promote --add`: new and edited cases are approved, and nothing else. */
import { targetChanges } from "../changes/changes.ts";
import { judgeChanges } from "../changes/judge-changes.ts";
import { configDifference, foreignTo } from "../changes/mismatch.ts";
import { Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { type CaseEntry, entryKey } from "../run/snapshot.ts";
import { type Approval, approve } from "./approve.ts";
import { withAdditions } from "./build.ts";
import { type Baseline, evidenceOf } from "./format.ts";
import { CALIBRATE_AGAIN, evidenceProblem, promotionError, stopPromotionIf } from "./promotion-rules.ts";

/** The cases that an old baseline lacks. It throws where they cannot be added to it. */
export function casesToAdd({ suite, today }: Session, old: Baseline): CaseEntry[] {
  stopPromotionIf(foreignTo(suite, old) && NOTHING_TO_ADD_TO);
  stopIfChanged(configDifference(evidenceOf(old), today));
  const known = new Set(old.cases.map(entryKey));
  const cases = today.cases.filter((entry) => !known.has(entryKey(entry)));
  if (cases.length === 0) throw promotionError("no case is new or edited, so there is nothing to add.");
  return cases;
}

export const NOTHING_TO_ADD_TO = `this suite has no baseline to add to. ${CALIBRATE_AGAIN}`;

export function approveAdditions(
  session: Session,
  cases: CaseEntry[],
  runs: readonly Run[],
  approval: Approval & { previous: Baseline },
): Baseline {
  const ids = cases.map(({ id }) => id);
  for (const run of runs) stopPromotionIf(evidenceProblem(run, session.suite, ids));
  const additions = approve(session, { ...session.today, cases }, runs, approval);
  const [before, after] = [evidenceOf(approval.previous), evidenceOf(additions)];
  // A case's own rubric is part of the case, and editing cases is what this approves.
  const changes = [...targetChanges(before, after), ...judgeChanges(before, { ...after, cases: [] }).changes];
  stopIfChanged(changes.find(({ kind }) => kind !== "fingerprint" && kind !== "price")?.text);
  return withAdditions(approval.previous, additions);
}

function stopIfChanged(change: string | undefined): void {
  stopPromotionIf(change && `--add needs the baseline's configuration to hold. ${change} ${CALIBRATE_AGAIN}`);
}
