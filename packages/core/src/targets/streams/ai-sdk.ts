/** The AI SDK's two protocols: the UI message stream, and the data stream that came before version 5. */
import { isRecord, valueAt } from "../../common/values.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { readAppReply } from "../app/reply.ts";
import { DONE, type StreamEvent, textAt, typeOf, valuesAt } from "./events.ts";
import type { Protocol } from "./protocol.ts";

export const uiMessageStream: Protocol = {
  recognises: (event) =>
    typeOf(event) === "start-step" ||
    (typeOf(event) === "text-start" && textAt(event.data, "id") !== "") ||
    (typeOf(event) === "tool-input-available" && textAt(event.data, "toolCallId") !== ""),
  ownPaths: /^(delta|finishReason)$/,
  read: readParts,
};

export const dataStream: Protocol = {
  // It is known by its framing alone.
  recognises: () => false,
  ownPaths: /^(delta|finishReason|usage)$/,
  read: readParts,
};

/** The data stream's parts by their code: the type that each has in the UI message stream, and the key of its value. */
const PARTS: Record<string, [type: string, key?: string]> = {
  "0": ["text-delta", "delta"],
  "2": ["data", "data"],
  "3": ["error", "errorText"],
  "8": ["annotations", "annotations"],
  "9": ["tool-input-available"],
  a: ["tool-output-available"],
  b: ["tool-input-start"],
  d: ["finish"],
  e: ["finish-step"],
  f: ["start-step"],
  h: ["source", "source"],
};

/** A line of the data stream in the form of the newer protocol, so that one reader serves both. */
export function asUiPart({ name = "", data, text }: StreamEvent): StreamEvent {
  const [type, key] = PARTS[name] ?? ["other", "value"];
  return { text, data: { ...(key ? { [key]: data } : isRecord(data) && data), type } };
}

function readParts(events: readonly StreamEvent[]): Reply | undefined {
  const types = events.map(typeOf);
  if (types.includes("abort")) return failure("the stream was aborted");
  const lastOf = (...wanted: string[]): number => types.findLastIndex((type) => wanted.includes(type));
  // An app that writes its own parts need not send `finish`, but then no step or text may be left open.
  const isEnded =
    lastOf("finish") > lastOf("start", "start-step", "text-delta") ||
    (events.at(-1)?.text === DONE &&
      lastOf("start-step") <= lastOf("finish-step") &&
      lastOf("text-start") <= lastOf("text-end"));
  if (!isEnded) return undefined;

  const marksSteps = types.includes("start-step");
  const steps = [newStep()];
  for (const [at, { data }] of events.entries()) {
    const [type, step] = [types[at]!, steps.at(-1)!];
    // Without marked steps, a result ends the step that its call was made in.
    if (type === "start-step" || (type.startsWith("tool-output-") && !marksSteps)) steps.push(newStep());
    else if (type === "reset-step") steps[steps.length - 1] = newStep();
    else if (type === "text-delta") step.text += textAt(data, "delta");
    else if (type === "tool-input-available" || type === "tool-input-error")
      step.calls.set(valueAt(data, "toolCallId"), data);
  }
  const finishes = events.filter((_, at) => types[at] === "finish");
  const reason = valuesAt(finishes, "finishReason").at(-1);
  return readAppReply({
    output: steps.map(({ text }) => text).join(""),
    // Before version 6, the SDK said "unknown" for a provider that gives no reason.
    finishReason: reason === "unknown" ? undefined : reason,
    usage: valuesAt(finishes, "usage"),
    toolCalls: steps
      .filter(({ calls }) => calls.size > 0)
      .flatMap(({ calls }, at) => [...calls.values()].map((call) => ({ ...(call as object), step: at + 1 }))),
  });
}

function newStep(): { text: string; calls: Map<unknown, unknown> } {
  return { text: "", calls: new Map() };
}
