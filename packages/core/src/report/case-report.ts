import { count } from "../common/numbers.ts";
import { asText } from "../common/values.ts";
import { percent, plural, quote } from "../common/words.ts";
import type { Reply } from "../model/reply.ts";
import { type CheckResult, isContent } from "../model/verdict.ts";
import type { CaseStory } from "../run/case-story.ts";
import type { Sample } from "../run/records.ts";
import { type Block, list, type Report, text } from "./document.ts";

/** Every raw reply to one case, and why each got its verdict. */
export function caseReport({ id, run, vars, expected, agreement, samples }: CaseStory): Report {
  return () => [
    { kind: "title", text: `${quote(id)} in ${run ? `run ${run}` : "the baseline"}` },
    ...list([
      ...Object.entries(vars ?? {}).map(([name, value]) => `${quote(name)}: ${quote(asText(value), 500)}`),
      expected !== undefined && `expected: ${quote(asText(expected), 500)}`,
      agreement !== undefined &&
        `${count(samples, ({ verdict }) => verdict === "ok")} of ${count(samples, isContent)} graded replies pass, so their agreement is ${percent(agreement)}.`,
    ]),
    ...samples.flatMap(sampleBlocks),
  ];
}

function sampleBlocks(sample: Sample, index: number): Block[] {
  const { verdict, reason, answer, reply, earlier = [], checks = [], batch, extra } = sample;
  const kind = [batch === 2 && "fresh batch", extra].filter(Boolean).join(", ");
  return [
    { kind: "heading", text: `Sample ${index + 1}${kind && ` (${kind})`}: ${verdict}` },
    ...[...earlier, reply].map((one): Block => ({ kind: "verbatim", text: rawText(one) })),
    ...list([
      reason !== undefined &&
        !checks.some((check) => check.reason && reason.endsWith(check.reason)) &&
        `why: ${quote(reason, 1000)}`,
      answer !== undefined && `answer: ${quote(answer, 500)}`,
      ...checks.map(checkLine),
      ...(reply.retried ?? []).map(({ error }) => `retried after ${quote(error, 300)}`),
    ]),
    ...text(factsOf(reply)),
  ];
}

export function rawText({ thinking, output, toolCalls = [], metadata }: Reply): string {
  const calls = toolCalls.map((call) => `${call.name}(${asText(call.arguments)})`);
  return (
    [thinking, output, ...calls, metadata !== undefined && `metadata: ${asText(metadata)}`]
      .filter(Boolean)
      .join("\n") || "(no text)"
  );
}

function checkLine({ id, status, scores, reason, judge }: CheckResult): string {
  const scored = scores ? ` (${scores.map((score) => score.toFixed(2)).join(", ")})` : "";
  const unread =
    status === "unjudged" && judge?.replies[0]?.output
      ? `; it said ${quote(judge.replies[0].output, 500)}`
      : "";
  return `${quote(id)}${judge ? ` by ${quote(judge.name)}` : ""}: ${status}${scored}${reason ? `, ${quote(reason, 1000)}` : ""}${unread}`;
}

function factsOf({ finishReason, model, usage, latencyMs }: Reply): string {
  return [
    finishReason && `stop reason ${quote(finishReason)}`,
    model && quote(model),
    usage?.outputTokens !== undefined &&
      `${usage.inputTokens ?? "?"} in, ${plural(usage.outputTokens, "token")} out`,
    latencyMs !== undefined && `${latencyMs} ms`,
  ]
    .filter(Boolean)
    .join(" · ");
}
