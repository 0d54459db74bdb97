/** Which stored verdicts today's checks might not give. */
import { hashOf } from "../common/values.ts";
import { HUMAN } from "../judges/reviews.ts";
import { routedJudge } from "../judges/routing.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { Evidence } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { isGradedAlike } from "../evidence/snapshot.ts";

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
  const isReadAnew = hashOf(was.reading) !== hashOf(is.reading);
  const changedJudges = Object.keys(is.judges).filter(
    (name) => hashOf(was.judges[name]) !== hashOf(is.judges[name]),
  );
  const isJudgedAnew = ({ id, rubrics, family }: Case): boolean =>
    rubrics.some((rubric) => {
      const judge = routedJudge(rubric.judge, family, is.routes);
      // A person may have labelled an output since.
      const isWaiting =
        judge === HUMAN && side.results.get(id)?.some(({ verdict }) => verdict === "unjudged");
      return (
        judge !== routedJudge(rubric.judge, family, was.routes) ||
        changedJudges.includes(judge) ||
        servedAnew.includes(judge) ||
        isWaiting
      );
    });
  return new Map(
    [...sameInputs(suite, side)].filter(
      ([id, item]) => isReadAnew || !isGradedAlike(then!.get(id)!, now!.get(id)!) || isJudgedAnew(item),
    ),
  );
}

/** Those, and the cases that an earlier version of stillgood graded. */
export function staleCases(
  session: Session,
  side: Evidence,
  servedAnew?: readonly string[],
): Map<string, Case> {
  const edited = casesWithEditedChecks(session, side, servedAnew);
  const inFormat1 = new Set(side.cases.flatMap(({ id, checked }) => (checked === undefined ? id : [])));
  return inFormat1.size === 0
    ? edited
    : new Map([...sameInputs(session.suite, side)].filter(([id]) => edited.has(id) || inFormat1.has(id)));
}
