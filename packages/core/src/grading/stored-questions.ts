import { subjectOf } from "../checks/check.ts";
import { StillgoodError } from "../common/errors.ts";
import { hashOf } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { badQuestions } from "../judges/bad-replies.ts";
import { type Judge, type Question, type Rubric, rubricsFor } from "../judges/judge.ts";
import { answerReader } from "../model/answer.ts";
import { earlierMetadataOf } from "../model/case.ts";
import { asJson } from "../model/json-text.ts";
import { isContent } from "../model/verdict.ts";
import type { Suite } from "../suite/suite.ts";
import { messagesFor, withAllCalls } from "../conversation/conversation.ts";
import type { Sample } from "../evidence/records.ts";
import type { Samples } from "../evidence/samples.ts";

/** Reads what a stored sample's rubrics ask about it. */
export function questionReader(suite: Suite): (sample: Sample) => Question[] {
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const readAnswer = suite.answer && "module" in suite.answer ? undefined : answerReader(suite.answer);
  return (sample) => {
    const item = cases.get(sample.case);
    const answer = readAnswer?.(sample.reply.output) ?? { value: asJson(sample.answer) };
    if (!item || typeof answer === "string" || !(isContent(sample) || sample.verdict === "unjudged"))
      return [];
    const exchange = {
      item,
      messages: messagesFor(item, suite.prompt, sample.earlier),
      reply: withAllCalls(sample.reply, sample.earlier),
      earlierMetadata: earlierMetadataOf(sample.earlier),
    };
    return item.checks.flatMap((check) => {
      const { rubric } = check;
      const subject = rubric && !rubric.isPreference ? subjectOf(check, answer.value, exchange) : undefined;
      return subject === undefined ? [] : { rubric: rubric!, subject, exchange };
    });
  };
}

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
  const questionsIn = questionReader(suite);
  const picked = new Map<string | undefined, Map<string, Question>>();
  for await (const sample of samples()) {
    for (const question of questionsIn(sample)) {
      const { rubric, subject, exchange } = question;
      if (rubricsFor(judge, [rubric], suite.judges).length === 0) continue;
      const ofFamily = picked.get(exchange.item.family) ?? new Map<string, Question>();
      picked.set(exchange.item.family, ofFamily.set(hashOf([sample.case, rubric.id, subject]), question));
      if (ofFamily.size > most) ofFamily.delete([...ofFamily.keys()].sort().at(-1)!);
    }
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
