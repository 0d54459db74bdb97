/** OpenAI's Chat Completions chunks. */
import { asText, isRecord, valueAt } from "../../common/values.ts";
import { openAiCompatible } from "../providers/chat.ts";
import { DONE, recordsAt, type StreamEvent, textAt, valuesAt } from "./events.ts";
import { type Protocol, readModelCalls, splitAfter } from "./protocol.ts";

export const chatStream: Protocol = {
  recognises: ({ data }) => isRecord(valueAt(data, "choices.0.delta")),
  bodyOf: (events) => bodyOf(events, usualReasonIn(events)),
  ownPaths: /^(choices\.0\.(delta\.(content|tool_calls)|finish_reason)|model|usage)$/,
  read(events) {
    const calls = splitAfter(
      events,
      (event) => Boolean(choiceOf(event)?.finish_reason),
      (event) => contentOf(choiceOf(event)) !== "" || callPiecesOf(choiceOf(event)).length > 0,
    );
    return readModelCalls(
      openAiCompatible,
      calls.map((chunks) => bodyOf(chunks, usualReasonIn(events))),
    );
  },
};

/** Apps that imitate the protocol often give no reason, and mark the end by [DONE] alone. */
function usualReasonIn(events: readonly StreamEvent[]): string | undefined {
  return events.some(({ text }) => text === DONE) ? "stop" : undefined;
}

function bodyOf(chunks: readonly StreamEvent[], usualReason: string | undefined): unknown {
  const choices = chunks.map(choiceOf);
  const reason = choices.findLast((choice) => choice?.finish_reason)?.finish_reason ?? usualReason;
  if (reason === undefined) return undefined;
  const last = (path: string): unknown => valuesAt(chunks, path).findLast(Boolean);
  const message = {
    content: choices.map(contentOf).join(""),
    refusal: choices.map((choice) => textAt(choice, "delta.refusal")).join(""),
    tool_calls: joinedCalls(choices.flatMap(callPiecesOf)),
  };
  return {
    model: last("model"),
    system_fingerprint: last("system_fingerprint"),
    service_tier: last("service_tier"),
    usage: last("usage") ?? last("x_groq.usage"),
    choices: [{ finish_reason: reason, message }],
  };
}

/** The first of the replies that were asked for. Chunks of the others come in between. */
function choiceOf({ data }: StreamEvent): Record<string, unknown> | undefined {
  return recordsAt(data, "choices").find(({ index }) => !index);
}

/** Mistral sends a list of parts. */
function contentOf(choice: unknown): string {
  const parts = recordsAt(choice, "delta.content").map((part) => textAt(part, "text"));
  return textAt(choice, "delta.content") + parts.join("");
}

function callPiecesOf(choice: unknown): Record<string, unknown>[] {
  return recordsAt(choice, "delta.tool_calls");
}

/** Pieces are joined by their index. Some servers give every call the same index or none, so a new id is a new call. */
export function joinedCalls(pieces: readonly Record<string, unknown>[]): unknown[] {
  const calls: { index: unknown; id: string; function: { name: string; arguments: string } }[] = [];
  for (const piece of pieces) {
    const [id, name] = [textAt(piece, "id"), textAt(piece, "function.name")];
    const index = piece.index ?? undefined;
    const isItsCall = (one: (typeof calls)[number]): boolean =>
      index === undefined
        ? id
          ? one.id === id
          : !name
        : one.index === index && (!id || !one.id || one.id === id);
    let call = calls.findLast(isItsCall);
    if (!call) calls.push((call = { index, id, function: { name, arguments: "" } }));
    call.function.name ||= name;
    call.function.arguments += asText(valueAt(piece, "function.arguments") ?? "");
  }
  return calls;
}
