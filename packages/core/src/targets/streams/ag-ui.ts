/** The events of the Agent-User Interaction protocol. */
import { asText, unique, valueAt } from "../../common/values.ts";
import { failure } from "../../model/reply.ts";
import { readAppReply } from "../app/reply.ts";
import { recordsAt, type StreamEvent, textAt, typeOf } from "./events.ts";
import type { Protocol } from "./protocol.ts";

export const agUiStream: Protocol = {
  recognises: (event) => /^RUN_(STARTED|FINISHED|ERROR)$/.test(typeOf(event)),
  ownPaths: /^(delta|usage(\.0)?)$/,
  read(events) {
    const runs = events.filter((event) => typeOf(event).startsWith("RUN_"));
    const failed = runs.find((event) => typeOf(event) === "RUN_ERROR");
    if (failed) return failure(`the stream carried an error: ${textAt(failed.data, "message")}`);
    const last = runs.at(-1);
    if (!last || typeOf(last) !== "RUN_FINISHED") return undefined;
    if (textAt(last.data, "outcome.type") === "cancelled") return failure("the run was cancelled");

    const usage = runs.flatMap(({ data }) => recordsAt(data, "usage"));
    const [model, ...otherModels] = unique(usage.map((one) => one.model));
    return readAppReply({
      output: textOf(events) || lastMessageOf(events),
      // The tokens of several models have no one price.
      model: otherModels.length === 0 ? model : undefined,
      // The protocol counts the cache inside the input, though it uses one of Bedrock's names for it.
      usage: usage.map(({ cacheWriteInputTokens, ...counts }) => ({
        ...counts,
        cacheWriteTokens: cacheWriteInputTokens,
      })),
      toolCalls: callsOf(events),
    });
  },
};

/** What the assistant said. A subagent's text, and that of another role, is no part of the answer. */
function textOf(events: readonly StreamEvent[]): string {
  const others = new Set<unknown>();
  let [id, text] = ["", ""];
  for (const { data } of events.filter((event) => typeOf(event).startsWith("TEXT_MESSAGE_"))) {
    // A chunk with no id goes on with the message before it.
    id = textAt(data, "messageId") || id;
    if (textAt(data, "subagentRunId") || !["", "assistant"].includes(textAt(data, "role"))) others.add(id);
    if (!others.has(id)) text += textAt(data, "delta");
  }
  return text;
}

/** An agent that does not stream its text gives it in a snapshot of the conversation. */
function lastMessageOf(events: readonly StreamEvent[]): string {
  const snapshot = events.findLast((event) => typeOf(event) === "MESSAGES_SNAPSHOT");
  const last = recordsAt(snapshot?.data, "messages").at(-1);
  return last?.role === "assistant" ? asText(last.content ?? "") : "";
}

/** A result ends a step. In a stream with no results, the calls of one message are a step. */
function callsOf(events: readonly StreamEvent[]): unknown[] {
  const pieces = events.filter((event) => typeOf(event).startsWith("TOOL_CALL_"));
  const hasResults = pieces.some((event) => typeOf(event) === "TOOL_CALL_RESULT");
  const calls = new Map<string, { name: string; arguments: string; step: number }>();
  let [id, step, isNewStep] = ["", 0, true];
  let lastParent: unknown;
  for (const event of pieces) {
    const { data } = event;
    if (typeOf(event) === "TOOL_CALL_RESULT") {
      isNewStep = true;
      continue;
    }
    id = textAt(data, "toolCallId") || id;
    if (!calls.has(id)) {
      const parent = valueAt(data, "parentMessageId");
      if (hasResults ? isNewStep : !parent || parent !== lastParent) step++;
      [isNewStep, lastParent] = [false, parent];
      calls.set(id, { name: textAt(data, "toolCallName"), arguments: "", step });
    }
    calls.get(id)!.arguments += textAt(data, "delta");
  }
  return [...calls.values()];
}
