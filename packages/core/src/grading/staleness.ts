/** Which stored verdicts today's checks might not give. */
import type { Check } from "../checks/check.ts";
import { settingsHash } from "../model/blanked-settings.ts";
import { judgeHash } from "../judges/identity.ts";
import { HUMAN } from "../judges/reviews.ts";
import { routedJudge } from "../judges/routing.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
import { GRADER_VERSION, graderOf, isGradedAlike } from "../evidence/snapshot.ts";

/** Today's cases that a side was given the same input for. */
export function sameInputs({ cases }: Suite, side: Pick<Evidence, "cases">): Map<string, Case> {
  const inputs = new Map(side.cases.map(({ id, input }) => [id, input]));
  return new Map(
    cases.filter(({ id, inputHash }) => inputs.get(id) === inputHash).map((item) => [item.id, item]),
  );
}

/** The cases for which the user has changed a check, a value that it reads, or a judge. */
export function casesWithEditedChecks(
  { suite, today }: Session,
  side: Evidence,
  servedAnew: readonly string[] = [],
): Map<string, Case> {
  const [was, is] = [side.config, today.config];
  const [then, now] = [side.cases, today.cases].map(
    (cases) => new Map(cases.map((entry) => [entry.id, entry])),
  );
  const isReadAnew = settingsHash(was.reading) !== settingsHash(is.reading);
  const changedJudges = Object.keys(is.judges).filter(
    (name) => judgeHash(was.judges[name]) !== judgeHash(is.judges[name]),
  );
  const isJudgedAnew = ({ rubrics, family }: Case): boolean =>
    rubrics.some((rubric) => {
      const judge = routedJudge(rubric.judge, family, is.routes);
      return (
        judge !== routedJudge(rubric.judge, family, was.routes) ||
        changedJudges.includes(judge) ||
        servedAnew.includes(judge)
      );
    });
  return new Map(
    [...sameInputs(suite, side)].filter(
      ([id, item]) => isReadAnew || !isGradedAlike(then!.get(id)!, now!.get(id)!) || isJudgedAnew(item),
    ),
  );
}

/** Those, and the cases that an earlier version of stillgood graded. */
export function outdatedCases(
  session: Session,
  side: Evidence,
  servedAnew?: readonly string[],
): Map<string, Case> {
  const edited = casesWithEditedChecks(session, side, servedAnew);
  const graders = gradersOf(side);
  const isUpgraded = (item: Case): boolean => {
    const grader = graders.get(item.id)!;
    // Without replies to grade again, the old verdicts stand unless the upgrade could have changed them.
    return grader < (side.samples ? GRADER_VERSION : lastGraderToChange(item, session.suite));
  };
  return new Map(
    [...sameInputs(session.suite, side)].filter(([id, item]) => edited.has(id) || isUpgraded(item)),
  );
}

/** The outdated cases, and those that a person grades, since a label may have been given or corrected since. */
export function staleCases(
  session: Session,
  side: Evidence,
  servedAnew?: readonly string[],
): Map<string, Case> {
  const { suite, routing } = session;
  const isLabelled = ({ rubrics, family }: Case): boolean =>
    rubrics.some(({ judge }) => routedJudge(judge, family, routing.routes) === HUMAN);
  const labelled = side.samples ? sameInputs({ ...suite, cases: suite.cases.filter(isLabelled) }, side) : [];
  return new Map([...outdatedCases(session, side, servedAnew), ...labelled]);
}

/** The version of the grader behind each of a side's cases. */
export function gradersOf({ cases }: Evidence): Map<string, number> {
  return new Map(cases.map((entry) => [entry.id, graderOf(entry)]));
}

/** The latest version of the grader that gives some reply to this case another verdict than the one before it. */
function lastGraderToChange(item: Case, suite: Suite): number {
  return item.checks.some((check) => isChangedInVersion3(check, item, suite)) ? 3 : 2;
}

/** Version 3 changed how lists and transcripts are searched, how tool calls are matched and ordered, and what judges see of earlier turns. */
export function isChangedInVersion3(
  { type, on = "answer", rubric }: Check,
  { turns }: Case,
  { answer }: Suite,
): boolean {
  if (rubric) return turns.length > 0;
  const mayBeList = on === "answer" ? answer !== undefined && !("regex" in answer) : on !== "output";
  return (
    type.startsWith("tool-") || (mayBeList && ["contains", "regex", "similarity", "refusal"].includes(type))
  );
}
