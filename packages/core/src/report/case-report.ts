import { count } from "../common/numbers.ts";
import { asText } from "../common/values.ts";
import { clip, plural, quote } from "../common/words.ts";
import { callText } from "../model/message.ts";
import type { Reply } from "../model/reply.ts";
import { type CheckResult, isContent } from "../model/verdict.ts";
import { type CaseStory, distinctSamples } from "../evidence/case-story.ts";
import { withAllCalls } from "../conversation/conversation.ts";
import { modelCallsOf, type Sample } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";
import { type Block, list, type Report, text } from "./document.ts";
import { suiteName } from "./figures.ts";
import { tallyLine } from "./run-report.ts";
import type { ModelCall } from "../model/model-call.ts";
import { callFacts, requestText, responseText } from "./model-calls.ts";

const MOST = { cases: 20, replies: 3, length: 1200 };

/** Every raw reply to one case, and why each got its verdict. */
export function caseReport(story: CaseStory): Report {
  const { id, run, agreement, samples } = story;
  return () => [
    { kind: "title", text: `${quote(id)} in ${run ? `run ${run}` : "the baseline"}` },
    ...list([
      ...inputLines(story),
      agreement !== undefined &&
        `${count(samples, ({ verdict }) => verdict === "ok")} of ${plural(count(samples, isContent), "graded reply", "graded replies")} passed.`,
    ]),
    ...samples.flatMap(sampleBlocks),
    ...modelCallBlocks(story),
  ];
}

/** The calls of one sample in full, a failing one if there is any, beside those of the baseline's first. */
function modelCallBlocks({ samples, baseline = [] }: CaseStory): Block[] {
  const observed = samples.filter((sample) => modelCallsOf(sample).length > 0);
  const shown = observed.find(({ verdict }) => verdict !== "ok") ?? observed[0];
  if (!shown) return [];
  const column = (title: string, sample: Sample): { title: string; blocks: Block[] } => ({
    title,
    blocks: modelCallsOf(sample).flatMap((call, at): Block[] => [
      ...text(callLine(call, at)),
      {
        kind: "verbatim",
        text: [requestText(call), responseText(call).replace(/^(?=.)/s, "[reply] ")]
          .filter(Boolean)
          .join("\n"),
      },
    ]),
  });
  const approved = baseline.find((sample) => modelCallsOf(sample).length > 0);
  return [
    { kind: "heading", text: "Calls to models" },
    {
      kind: "columns",
      columns: [
        ...(approved ? [column("Baseline", approved)] : []),
        column(`Sample ${samples.indexOf(shown) + 1}`, shown),
      ],
    },
  ];
}

function callLine(call: ModelCall, index: number): string {
  return `call ${index + 1}: ${quote(callFacts(call), 400)}`;
}

/** A partial run: what each case asked, and its replies beside the baseline's. */
export function partialRunReport(run: Run, stories: readonly CaseStory[]): Report {
  const isFailing = ({ id }: CaseStory): boolean => run.failing.includes(id);
  const shown = stories.toSorted((a, b) => Number(isFailing(b)) - Number(isFailing(a))).slice(0, MOST.cases);
  const side = (title: string, samples: readonly Sample[]): { title: string; blocks: Block[] } => {
    const distinct = distinctSamples(samples);
    const blocks = distinct.slice(0, MOST.replies).flatMap((sample): Block[] => [
      ...text(
        `${sample.times} × **${sample.verdict}**${sample.reason ? `: ${quote(sample.reason, 300)}` : ""}`,
      ),
      {
        kind: "verbatim",
        text: clip(
          rawText({ ...withAllCalls(sample.reply, sample.earlier), thinking: undefined }),
          MOST.length,
        ),
      },
    ]);
    const more = text(distinct.length > MOST.replies && `…and ${distinct.length - MOST.replies} more.`);
    return {
      title: `${title}: ${count(samples, ({ verdict }) => verdict === "ok")}/${samples.length}`,
      blocks: [...blocks, ...more],
    };
  };
  return () => [
    ...shown.flatMap((story): Block[] => [
      { kind: "heading", text: `${isFailing(story) ? "❌" : "✅"} ${quote(story.id)}` },
      ...list(inputLines(story)),
      {
        kind: "columns",
        columns: [
          ...(story.baseline?.length ? [side("Baseline", story.baseline)] : []),
          side("Now", story.samples),
        ],
      },
    ]),
    ...text(
      stories.length > shown.length &&
        `…and ${plural(stories.length - shown.length, "more case")}. See any with \`stillgood show CASE\`.`,
    ),
    {
      kind: "title",
      text: `${suiteName(run.header.suite)}: ${stories.length - run.failing.length} of ${plural(stories.length, "case")} passed in this partial run`,
      tone: run.failing.length > 0 || run.why ? "unsure" : "good",
    },
    ...list([
      run.why && `It was cut short: ${run.why}.`,
      tallyLine(run),
      "A partial run is not a check. When you are done, run `stillgood check`.",
    ]),
  ];
}

function inputLines({ vars, conversation = [], expected }: CaseStory): (string | false)[] {
  return [
    ...Object.entries(vars ?? {}).map(([name, value]) => `${quote(name)}: ${quote(asText(value), 500)}`),
    ...conversation.map(({ role, content }) => `${role}: ${quote(content, 500)}`),
    expected !== undefined && `expected: ${quote(asText(expected), 500)}`,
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
      ...modelCallsOf(sample).map(callLine),
      ...(reply.retried ?? []).map(({ error }) => `retried after ${quote(error, 300)}`),
    ]),
    ...text(factsOf(reply)),
  ];
}

function rawText({ thinking, output, toolCalls = [], metadata }: Reply): string {
  const calls = toolCalls.map(
    (call) => callText(call) + (call.result === undefined ? "" : ` → ${clip(asText(call.result), 500)}`),
  );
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
