/** A reply that came in pieces, as server-sent events or as JSON Lines. */
import { createParser } from "eventsource-parser";
import { asText, exactJson, isRecord, mapValues, tryJson, valueAt } from "../../common/values.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { readAppReply, reportedError } from "../app/reply.ts";
import { ending } from "../finish.ts";
import type { HttpResponse } from "./connection.ts";

export type Paths = Partial<
  Record<"output" | "finishReason" | "model" | "usage" | "toolCalls" | "metadata", string>
>;

interface StreamEvent {
  name?: string;
  /** Parsed, where it is JSON. */
  data: unknown;
  text: string;
}

/** The protocols that say when they are done: how one is known, and where its stop reason stands. */
const PROTOCOLS = [
  { sign: "choices.0.delta", reasons: ["choices.0.finish_reason"] },
  { sign: "message.stop_reason", reasons: ["delta.stop_reason"] },
  { sign: "response.status", reasons: ["response.incomplete_details.reason", "response.status"] },
  { sign: "candidates", reasons: ["candidates.0.finishReason"] },
];
/** Their text stands at the same path as the answer's. */
const NO_ANSWER = /reasoning|thinking|arguments|tool[-_.]|audio/;

/** Undefined where the response is no stream. */
export function readStream({ headers, text }: HttpResponse, paths: Paths): Reply | undefined {
  const type = headers["content-type"] ?? "";
  const isEvents =
    type.includes("event-stream") || (!type.includes("json") && /^(event: .*\r?\n)?data: ?[[{"]/.test(text));
  const lines = isEvents ? [] : text.split("\n").filter((line) => line.trim() !== "");
  const isLines =
    /ndjson|json-?l|json-seq/.test(type) ||
    (paths.output !== undefined && lines.length > 1 && isRecord(tryJson(lines[0]!)));
  if ((!isEvents && !isLines) || (paths.output === "$" && !isEvents)) return undefined;

  const events = isEvents ? eventsIn(text) : lines.map((line) => ({ data: exactJson(line), text: line }));
  const last = events.at(-1);
  const isCut =
    !last ||
    (last.data === undefined && (isLines || /^\s*[{[]"/.test(last.text))) ||
    (isEvents && !/[\r\n]$/.test(text) && last.text !== "[DONE]");
  const failed = events.map(errorIn).find(Boolean);
  if (failed) return failure(`the stream carried an error: ${failed}`);
  const reason = stopReasonIn(events, paths);
  if (isCut || reason === false) return failure("the stream broke off before its end");

  const pieces = events.flatMap((event) => pieceOf(event, paths.output) ?? []);
  if (
    pieces.length === 0 &&
    (reason === undefined || ending(reason).finish === "complete") &&
    !valuesAt(events, paths.toolCalls).length
  )
    return failure(
      `no event of the stream has text at ${paths.output ?? "its top. Set `output` to the path of the text in an event"}: ${events[0]!.text}`,
    );
  const { model, usage, metadata } = mapValues(paths, (path) => valuesAt(events, path).at(-1));
  return readAppReply({
    output: pieces.join(""),
    finishReason: reason,
    model,
    usage,
    metadata,
    toolCalls: valuesAt(events, paths.toolCalls).flat(),
  });
}

function eventsIn(text: string): StreamEvent[] {
  const events: StreamEvent[] = [];
  createParser({
    onEvent: ({ event, data }) => events.push({ name: event, data: exactJson(data), text: data }),
  }).feed(`${text}\n\n`);
  return events;
}

function valuesAt(events: readonly StreamEvent[], path: string | undefined): unknown[] {
  return path === undefined
    ? []
    : events.flatMap(({ data }) =>
        [valueAt(data, `.${path}`) ?? undefined].filter((value) => value !== undefined),
      );
}

function pieceOf({ name = "", data, text }: StreamEvent, path: string | undefined): string | undefined {
  const isThought = path !== undefined && valueAt(data, path.replace(/\w+$/, "thought")) === true;
  if (text === "[DONE]" || isThought || NO_ANSWER.test(name + asText(valueAt(data, "type"))))
    return undefined;
  if (path !== undefined && path !== "$")
    return [valueAt(data, path)].find((piece) => typeof piece === "string");
  if (isRecord(data)) return typeof data.output === "string" ? data.output : undefined;
  return /^(done|end|close|ping|heartbeat)$/.test(name) ? undefined : typeof data === "string" ? data : text;
}

function errorIn({ name, data, text }: StreamEvent): string | undefined {
  const isError =
    name === "error" ||
    /^(response\.)?(error|failed)$/.test(asText(valueAt(data, "type") ?? valueAt(data, "event")));
  return reportedError(data) ?? (isError ? text || "(no message)" : undefined);
}

/** False where the stream should have said that it was done, and did not. */
function stopReasonIn(events: readonly StreamEvent[], { finishReason }: Paths): string | false | undefined {
  const has = (path: string): boolean => events.some(({ data }) => valueAt(data, path) !== undefined);
  const places = finishReason ? [finishReason] : PROTOCOLS.find(({ sign }) => has(sign))?.reasons;
  const reason = places
    ?.map((path) => valuesAt(events, path).at(-1))
    .find((value) => typeof value === "string" && !/^(in_progress|queued)$/.test(value));
  if (reason !== undefined) return asText(reason);
  if (events.some(({ text }) => text === "[DONE]")) return undefined;
  // Ollama, and many services after it, mark each line with whether it is the last.
  return places || (valuesAt(events, "done").length > 0 && !valuesAt(events, "done").includes(true))
    ? false
    : valuesAt(events, "done_reason").map(asText).at(-1);
}
