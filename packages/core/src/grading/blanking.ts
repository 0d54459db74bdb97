/** Secrets leave a sample after it has been graded, and come back, where they are known, before it is graded again. */
import { asText, hashOf, mapTexts } from "../common/values.ts";
import { REDACTED, Redactor, type Secret, withoutPiecesOf } from "../model/redactor.ts";
import { mapGradedTexts, type Reply } from "../model/reply.ts";
import { judgeRepliesOf, repliesOf, type Sample, sampleOf } from "../evidence/records.ts";

/** A copy that is safe to store and to show. */
export function blanked(sample: Sample, redactor: Redactor): Sample {
  if (!holdsSecret(sample, redactor)) return sample;
  const found: Secret[] = [];
  const replies = repliesOf(sample).map((reply) =>
    mapGradedTexts(reply, (text) => redactor.redact(text, (secret) => found.push(secret))),
  );
  const values = found.filter(({ name }) => name !== REDACTED).map(({ value }) => value);
  // Reasons quote the reply, cut short or in part.
  const { case: id, batch, extra, reply: _reply, earlier, verdict, ...grade } = sample;
  const clean = <T>(value: T, pieces: readonly string[] = []): T =>
    mapTexts(value, (text) => withoutPiecesOf(pieces, redactor.redact(text))) as T;
  // One that is reused stays the same object, which is how it is known not to have been paid for.
  const cleanJudgement = (reply: Reply): Reply => {
    const copy = { ...clean(reply), output: clean(reply.output, values) };
    return hashOf(copy) === hashOf(reply) ? reply : copy;
  };
  const checks = grade.checks?.map(({ reason, judge, ...result }) => ({
    ...result,
    reason: clean(reason, values),
    judge: judge && { ...judge, replies: judge.replies.map(cleanJudgement) },
  }));
  const cleanGrade = {
    ...grade,
    verdict,
    answer: clean(grade.answer, values),
    reason: clean(grade.reason, values),
    checks,
  };
  return {
    ...sampleOf(
      id,
      { batch, extra },
      cleanGrade,
      clean(replies.at(-1)!),
      earlier && clean(replies.slice(0, -1)),
    ),
    blanked: values.length > 0 ? found.map(({ name }) => name) : undefined,
  };
}

/** A blanked sample's replies as they were graded, or undefined where one of their secrets is not known here. */
export function restoredReplies(sample: Sample, redactor: Redactor): Reply[] | undefined {
  const values = (sample.blanked ?? []).map((name) => redactor.valueNamed(name));
  if (values.includes(undefined)) return undefined;
  return repliesOf(sample).map((reply) =>
    mapGradedTexts(reply, (text) => text.replaceAll(REDACTED, () => values.shift() ?? REDACTED)),
  );
}

/** Most samples hold none, so they are searched and not copied. */
function holdsSecret({ reply, earlier = [], checks = [], reason }: Sample, redactor: Redactor): boolean {
  const replies = [reply, ...earlier, ...judgeRepliesOf({ checks })];
  const texts = replies.flatMap(
    ({ output, thinking, model, finishReason, fingerprint, serviceTier, toolCalls, metadata }) => [
      output,
      thinking,
      model,
      finishReason,
      fingerprint,
      serviceTier,
      (toolCalls ?? metadata) !== undefined && asText([toolCalls, metadata]),
    ],
  );
  const all = [...texts, reason, ...checks.map((check) => check.reason)].filter(Boolean).join("\n");
  return redactor.redact(all) !== all;
}
