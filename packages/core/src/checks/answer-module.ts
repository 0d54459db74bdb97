import { plainValue } from "../common/values.ts";
import { clip } from "../common/words.ts";
import { type Answer, type AnswerConfig, answerReader } from "../model/answer.ts";
import type { Exchange } from "../model/case.ts";
import { openCode } from "../targets/code/open-code.ts";
import type { TargetContext } from "../targets/target.ts";

export type AnswerReader = (exchange: Exchange) => Answer | Promise<Answer>;

/** The answer may also be whatever a module of the user's makes of the reply. Where that throws, there is none. */
export async function openAnswerReader(
  answer: AnswerConfig | undefined,
  context: TargetContext,
): Promise<AnswerReader> {
  if (!answer || !("module" in answer)) {
    const read = answerReader(answer);
    return ({ reply }) => read(reply.output);
  }
  const run = await openCode(answer, context);
  return async ({ item, reply: { output, toolCalls = [], metadata } }) => {
    const result = await run({ id: item.id, vars: plainValue(item.vars), output, toolCalls, metadata });
    if ("error" in result)
      return `the answer's module failed: ${clip(context.redactor.redact(result.error), 500)}`;
    return result.value === undefined ? "the answer's module gave nothing" : result;
  };
}
