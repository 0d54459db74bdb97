import { resultKeyOf } from "../checks/blanked-replies.ts";
import { asText } from "../common/values.ts";
import { withoutReasoning } from "../model/reasoning.ts";
import { REDACTED } from "../model/redactor.ts";
import { failure, type Reply } from "../model/reply.ts";
import type { Grade } from "../model/verdict.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import { repliesOf, type Sample } from "../evidence/records.ts";

/** A sample of format 1 as it would be recorded today, as far as its texts tell. */
export function upgradedSample(sample: Sample, { isOwnApp }: TargetDefinition): Sample {
  const upgraded = (reply: Reply): Reply => ({
    ...withoutReasoning(reply),
    isBusy: reply.finish === "transport" ? failure(reply.error ?? "").isBusy : undefined,
    retried: reply.retried?.map((attempt) => ({
      ...attempt,
      isOwn: (isOwnApp && !failure(attempt.error).isBusy) || undefined,
    })),
  });
  // Its checks saw the reply with secrets blanked, and nothing says which.
  const wasBlanked = repliesOf(sample).some(({ output, toolCalls, metadata }) =>
    asText([output, toolCalls, metadata]).includes(REDACTED),
  );
  return {
    ...sample,
    reply: upgraded(sample.reply),
    earlier: sample.earlier?.map(upgraded),
    blanked: wasBlanked ? [""] : undefined,
  };
}

/** A check that passed a blanked reply then still does. One that failed it may have failed only the marker. */
export function withPassesKept(grade: Grade, item: Case, { answer }: Suite): Grade {
  const checks = grade.checks?.map((result) => {
    const check = item.checks.find(({ id }) => id === result.id);
    return check && result.status === "pass" ? { ...result, key: resultKeyOf(check, item, answer) } : result;
  });
  return { ...grade, checks };
}
