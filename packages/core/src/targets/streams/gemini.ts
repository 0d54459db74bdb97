/** Gemini's chunks. Each has the form of a whole response. */
import { valueAt } from "../../common/values.ts";
import { failure } from "../../model/reply.ts";
import { gemini } from "../providers/gemini.ts";
import { recordsAt, type StreamEvent, valuesAt } from "./events.ts";
import { type Protocol, readModelCalls, splitAfter } from "./protocol.ts";

export const geminiStream: Protocol = {
  recognises: (event) =>
    valueAt(candidateOf(event), "content.parts") !== undefined ||
    Boolean(candidateOf(event)?.finishReason ?? valueAt(event.data, "promptFeedback.blockReason")),
  bodyOf,
  ownPaths: /^(candidates\.0\.(content\.parts\.0\.text|finishReason)|modelVersion|usageMetadata)$/,
  read(events) {
    if (events.flatMap(partsOf).some((part) => valueAt(part, "functionCall.willContinue")))
      return failure("the stream has a tool's arguments in pieces. Switch off streamFunctionCallArguments");
    const calls = splitAfter(
      events,
      (event) => Boolean(candidateOf(event)?.finishReason),
      (event) => partsOf(event).some(({ text, functionCall }) => text || functionCall),
    );
    return readModelCalls(gemini, calls.map(bodyOf));
  },
};

function bodyOf(chunks: readonly StreamEvent[]): unknown {
  const finishReason = chunks.map((chunk) => candidateOf(chunk)?.finishReason).findLast(Boolean);
  const last = (path: string): unknown => valuesAt(chunks, path).at(-1);
  return {
    modelVersion: last("modelVersion"),
    promptFeedback: last("promptFeedback"),
    usageMetadata: last("usageMetadata"),
    candidates: finishReason ? [{ finishReason, content: { parts: chunks.flatMap(partsOf) } }] : undefined,
  };
}

function candidateOf({ data }: StreamEvent): Record<string, unknown> | undefined {
  return recordsAt(data, "candidates").find(({ index }) => !index);
}

function partsOf(event: StreamEvent): Record<string, unknown>[] {
  return recordsAt(candidateOf(event), "content.parts");
}
