/** A judge that has never failed anything is a check that cannot fail, so no pass under it counts. */
import { judgeHash } from "../judges/identity.ts";
import { hashOf, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { badQuestions } from "../judges/bad-replies.ts";
import type { Rubric } from "../judges/judge.ts";
import { HUMAN } from "../judges/reviews.ts";
import { routedJudge } from "../judges/routing.ts";
import type { CaseData } from "../model/case.ts";
import { costOfReplies } from "../model/reply.ts";
import { forEachStored, Grading } from "./grading.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { judgesServedAnew, type Served } from "../evidence/served.ts";
import { spend, type Spending } from "../evidence/tally.ts";

/** Tries each rubric that is judged anew, and has failed no real reply, on some that are bad on purpose. `approved` is `before` as it was stored. */
export async function lenientJudgeProblem(
  grading: Grading,
  before: Evidence,
  after: Evidence,
  approved: Evidence,
  spending: Spending,
): Promise<string | undefined> {
  const { suite, today } = grading.session;
  const failed = new Set(
    [...before.results.values(), ...after.results.values()].flat().flatMap((result) => result.failed ?? []),
  );
  const trusted = approvedRubrics(approved, after.served);
  const judgeOf = (rubric: Rubric, { family }: CaseData): string =>
    routedJudge(rubric.judge, family, today.config.routes);
  const isInDoubt = (rubric: Rubric, item: CaseData): boolean => {
    const judge = judgeOf(rubric, item);
    const isVouchedFor = judge === HUMAN || suite.judges[judge]?.oracle !== undefined;
    return (
      !isVouchedFor &&
      !rubric.isPreference &&
      !failed.has(rubric.id) &&
      !trusted.has(judgeHash(today.config.judges[judge]) + hashOf(rubric.text))
    );
  };

  const cases = suite.cases.map((item) => ({
    ...item,
    rubrics: item.rubrics.filter((rubric) => isInDoubt(rubric, item)),
  }));
  for (const id of unique(cases.flatMap(({ rubrics }) => rubrics.map((rubric) => rubric.id)))) {
    const questions = badQuestions(({ rubrics }) => rubrics.find((rubric) => rubric.id === id), cases);
    let hasSaidNo = false;
    for (const question of questions) {
      if (hasSaidNo) break;
      await forEachStored(grading.session, [question], async () => {
        const { status, judge } = await grading.judges.ask(question);
        hasSaidNo = status === "fail";
        for (const reply of judge?.replies ?? []) spend(spending, reply);
        return costOfReplies(judge?.replies ?? []);
      });
    }
    if (!hasSaidNo) {
      const name = judgeOf(questions[0]!.rubric, questions[0]!.exchange.item);
      return (
        `the judge ${quote(name)} is new to the check ${quote(id)} and has failed nothing, not even ${questions.length} replies that are bad on purpose. ` +
        "Mend the judge or the rubric, or give the judge an `oracle` and run `stillgood judge audit`"
      );
    }
  }
  return undefined;
}

/** Each judge of the baseline with each of its rubrics, unless another revision serves it now. */
function approvedRubrics({ config, cases, served: then }: Evidence, served: Served): Set<string> {
  const servedAnew = judgesServedAnew(then, served);
  const judges = Object.entries(config.judges).filter(([name]) => !servedAnew.includes(name));
  const rubrics = [config, ...cases].flatMap((owner) => Object.values(owner.rubrics ?? {}));
  return new Set(rubrics.flatMap(({ hash }) => judges.map(([, identity]) => judgeHash(identity) + hash)));
}
