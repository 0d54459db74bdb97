import { subjectOf } from "../checks/check.ts";
import { StillgoodError } from "../common/errors.ts";
import { hashOf } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { badQuestions } from "../judges/bad-replies.ts";
import { type Judge, type Rubric, rubricsFor } from "../judges/judge.ts";
import type { Question } from "../judges/panel.ts";
import { answerReader } from "../model/answer.ts";
import { asJson } from "../model/json-text.ts";
import { isContent } from "../model/verdict.ts";
import type { Suite } from "../suite/suite.ts";
import { messagesFor, withAllCalls } from "./conversation.ts";
import type { Samples } from "./samples.ts";

/** Up to `most` different stored outputs for each family, picked by hash so that the choice is repeatable. */
export async function storedQuestions(
  suite: Suite,
  judge: Judge,
  most: number,
  samples: Samples | undefined,
): Promise<Question[]> {
  if (!samples)
    throw new StillgoodError(
      "bad-input",
      `The oracle of ${quote(judge.name)} needs stored replies. Run \`stillgood run\` first.`,
    );
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const readAnswer = suite.answer && "module" in suite.answer ? undefined : answerReader(suite.answer);
  const picked = new Map<string | undefined, Map<string, Question>>();
  for await (const sample of samples()) {
    const item = cases.get(sample.case);
    const answer = readAnswer?.(sample.reply.output) ?? { value: asJson(sample.answer) };
    if (!item || typeof answer === "string" || !(isContent(sample) || sample.verdict === "unjudged"))
      continue;
    const exchange = {
      item,
      messages: messagesFor(item, suite.prompt, sample.earlier),
      reply: withAllCalls(sample.reply, sample.earlier),
    };
    const ofFamily = picked.get(item.family) ?? new Map<string, Question>();
    for (const rubric of rubricsFor(judge, item.rubrics, suite.judges)) {
      const subject = subjectOf(
        item.checks.find(({ id }) => id === rubric.id)!,
        answer.value,
        exchange,
      );
      if (subject !== undefined)
        ofFamily.set(hashOf([item.id, rubric.id, subject]), { rubric, subject, exchange });
    }
    if (ofFamily.size > most) for (const key of [...ofFamily.keys()].sort().slice(most)) ofFamily.delete(key);
    if (ofFamily.size > 0) picked.set(item.family, ofFamily);
  }
  // A healthy feature gives the oracle nothing to fail, and agreement on passes alone shows too little.
  const rubricOf = ({ rubrics }: { rubrics: readonly Rubric[] }): Rubric | undefined =>
    rubricsFor(judge, rubrics, suite.judges)[0];
  return [...picked].flatMap(([family, ofFamily]) => [
    ...ofFamily.values(),
    ...badQuestions(
      rubricOf,
      suite.cases.filter((item) => item.family === family),
    ),
  ]);
}
