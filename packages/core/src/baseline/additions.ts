/** `promote --add`: new and edited cases are approved, and nothing else. */
import { targetChanges } from "../changes/changes.ts";
import { judgeChanges } from "../changes/judge-changes.ts";
import { configDifference, foreignTo, isSameFeature } from "../changes/mismatch.ts";
import { plural, quote } from "../common/words.ts";
import { type MovedCase, movedCases } from "../gate/moved-cases.ts";
import { pairUp, resultsBeforeEdit } from "../gate/pairs.ts";
import { matchedTo } from "../evidence/matching.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { type CaseEntry, isSameCase } from "../evidence/snapshot.ts";
import { type Approval, approve } from "./approve.ts";
import { withBestRemembered } from "./best.ts";
import { withAdditions } from "./build.ts";
import { type Baseline, evidenceOf } from "./format.ts";
import { CALIBRATE_AGAIN, promotionError, stopPromotionIf } from "./promotion-rules.ts";

/** The cases that an old baseline lacks. It throws where they cannot be added to it. */
export function casesToAdd({ suite, today }: Session, old: Baseline): CaseEntry[] {
  stopPromotionIf(foreignTo(suite, old) && NOTHING_TO_ADD_TO);
  const approved = matchedTo(today, evidenceOf(old));
  stopIfChanged(configDifference(approved, today));
  const known = new Map(approved.cases.map((entry) => [entry.id, entry]));
  const cases = today.cases.filter((entry) => !isSameCase(known.get(entry.id), entry));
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
  const additions = approve(session, { ...session.today, cases }, runs, approval);
  const [before, after] = [evidenceOf(approval.previous), evidenceOf(additions)];
  // A case's own rubric is part of the case, and editing cases is what this approves.
  const changes = [...targetChanges(before, after), ...judgeChanges(before, { ...after, cases: [] }).changes];
  stopIfChanged(changes.find(({ kind }) => kind === "model" || kind === "served" || kind === "judge")?.text);
  const replaced = resultsBeforeEdit(session.today.cases, matchedTo(session.today, before));
  const pairs = pairUp(cases, matchedTo(session.today, before), after).map((pair) => ({
    ...pair,
    before: replaced.get(pair.id) ?? pair.before,
  }));
  if (!approval.note?.trim())
    stopPromotionIf(fallenCasesProblem(movedCases(pairs, session.today.config.rules)));
  return withBestRemembered(approval.previous, withAdditions(approval.previous, additions, session.today));
}

function fallenCasesProblem(moved: readonly MovedCase[]): string | undefined {
  const fallen = moved.filter(({ change }) => change < 0);
  if (fallen.length === 0) return undefined;
  const scores = fallen
    .slice(0, 10)
    .map(
      ({ id, before, now }) => `${quote(id, 60)} ${before.ok}/${before.content} → ${now.ok}/${now.content}`,
    );
  return (
    `${plural(fallen.length, "edited case does", "edited cases do")} worse than when approved: ${scores.join(", ")}${fallen.length > 10 ? " and more" : ""}. ` +
    'See why with `stillgood show CASE`. If that is intended, add `--note "why"`.'
  );
}

function stopIfChanged(change: string | undefined): void {
  stopPromotionIf(
    change &&
      `--add works only while the prompts and settings are the baseline's. ${change} ${CALIBRATE_AGAIN}`,
  );
}

/** Whether all that differs from the baseline is that some cases are new. */
export function hasOnlyAdditions(session: Session, old: Baseline): boolean {
  const { suite, today } = session;
  const approved = matchedTo(today, evidenceOf(old));
  const present = new Map(today.cases.map((entry) => [entry.id, entry]));
  return (
    !foreignTo(suite, old) &&
    today.cases.length > approved.cases.length &&
    isSameFeature(approved, old, session) &&
    approved.cases.every((entry) => present.has(entry.id) && isSameCase(entry, present.get(entry.id)!))
  );
}
