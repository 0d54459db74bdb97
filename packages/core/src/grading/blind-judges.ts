/** Tests the judges of `preference` checks. One that cannot prefer the baseline to a reply that is bad on purpose has measured nothing. */
import { asText } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { BAD_REPLIES } from "../judges/bad-replies.ts";
import { costOfReplies } from "../model/reply.ts";
import { messagesFor } from "../conversation/conversation.ts";
import { forEachStored, Grading } from "./grading.ts";
import { spend, type Spending } from "../evidence/tally.ts";

/**
 * The odds that a judge picks the better reply four times in five, against its picking at random. Each right or wrong
 * pick multiplies them, and the test ends when they reach `enough` or sink to `hopeless`.
 */
const ODDS = { win: 1.6, loss: 0.4, enough: 30, hopeless: 1 / 300 };
const MOST_TRIES = 120;
const TRIES_FOR_A_FIRST_WIN = 16;
const AT_ONCE = 4;

export async function blindJudgeProblem(grading: Grading, spending: Spending): Promise<string | undefined> {
  const { session, opponents, judges } = grading;
  const cases = session.suite.cases.filter(({ id }) => opponents?.at(id, 0));
  const rubrics = Map.groupBy(
    cases.flatMap((item) => item.rubrics.flatMap((rubric) => (rubric.isPreference ? { item, rubric } : []))),
    ({ rubric }) => rubric.judge,
  );
  for (const [judge, asked] of rubrics) {
    let [odds, wins, tries] = [1, 0, 0];
    const compare = async (nth: number): Promise<number | undefined> => {
      const { item, rubric } = asked[(nth * 7) % asked.length]!;
      const output = BAD_REPLIES[nth % BAD_REPLIES.length]!;
      const exchange = {
        item,
        messages: messagesFor(item, session.suite.prompt),
        reply: { finish: "complete", output } as const,
      };
      const { reply } = opponents!.at(item.id, 0)!;
      const { preference, judge: judgement } = await judges.prefer(
        { rubric, subject: output, exchange },
        { text: reply.output || asText(reply.toolCalls), index: 0 },
      );
      wins += Number(preference?.score === 0);
      odds *= preference?.score === 0 ? ODDS.win : preference?.score === 1 ? ODDS.loss : 1;
      for (const one of judgement?.replies ?? []) spend(spending, one);
      return costOfReplies(judgement?.replies ?? []);
    };
    while (
      odds < ODDS.enough &&
      odds > ODDS.hopeless &&
      tries < (wins > 0 ? MOST_TRIES : TRIES_FOR_A_FIRST_WIN)
    )
      await forEachStored(
        session,
        Array.from({ length: AT_ONCE }, () => tries++),
        compare,
      );
    if (odds < ODDS.enough)
      return `the judge ${quote(judge)} preferred the baseline to a reply that is bad on purpose only ${wins} of ${tries} times, so it has measured nothing. Mend its prompt or the rubric, or choose another model`;
  }
  return undefined;
}
