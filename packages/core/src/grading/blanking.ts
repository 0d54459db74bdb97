/** Secrets leave a sample after it has been graded, and come back, where they are known, before it is graded again. */
import { asText, hashOf, mapTexts, mapValues } from "../common/values.ts";
import { REDACTED, Redactor, type Secret, withoutPiecesOf } from "../model/redactor.ts";
import { mapGradedTexts, type Reply } from "../model/reply.ts";
import { repliesOf, type Sample, sampleOf } from "../evidence/records.ts";

/** Results are matched by these. Every other field of a grade is blanked. */
const IDENTIFIERS = new Set([
  "id",
  "name",
  "status",
  "key",
  "promptHash",
  "rubricHash",
  "revision",
  "answered",
]);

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
  const cleanFields = <T extends object>(record: T): T =>
    mapValues(record as Record<string, unknown>, (value, field) =>
      IDENTIFIERS.has(field) ? value : clean(value, values),
    ) as T;
  const checks = grade.checks?.map(({ judge, ...result }) => ({
    ...cleanFields(result),
    judge: judge && { ...cleanFields({ ...judge, replies: [] }), replies: judge.replies.map(cleanJudgement) },
  }));
  const cleanGrade = { ...cleanFields({ ...grade, checks: undefined }), verdict, checks };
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
function holdsSecret(sample: Sample, redactor: Redactor): boolean {
  const data = repliesOf(sample).map(({ toolCalls, metadata }) =>
    (toolCalls ?? metadata) === undefined ? "" : asText([toolCalls, metadata]),
  );
  // The JSON adds the keys and numbers of the user's own data.
  const all = allTextIn(sample) + data.join("\n");
  return redactor.redact(all) !== all;
}

function allTextIn(value: unknown): string {
  if (typeof value === "string") return `${value}\n`;
  let text = "";
  if (typeof value === "object" && value !== null)
    for (const item of Object.values(value)) text += allTextIn(item);
  return text;
}
