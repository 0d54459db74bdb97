/** From the bytes of a streamed response to a reply. Nothing here does I/O. */
import { asText, isRecord, plainValue, valueAt } from "../../common/values.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { earlierUsage } from "../app/earlier-usage.ts";
import { readAppReply, reportedError } from "../app/reply.ts";
import { joinedCalls } from "./chat.ts";
import { DONE, type Events, type StreamEvent, textAt, typeOf, valuesAt } from "./events.ts";
import { joinedMetadata } from "./metadata.ts";
import { type Joined, plainTextOf, textAtPath } from "./own-format.ts";
import type { Protocol } from "./protocol.ts";
import {
  announcedIn,
  eventsOf,
  protocolOf,
  PROTOCOLS,
  type StreamBody,
  type StreamName,
} from "./recognise.ts";

export type Paths = Partial<
  Record<"output" | "finishReason" | "model" | "usage" | "toolCalls" | "metadata", string>
>;

export interface StreamSettings extends Paths {
  /** Without it, the stream's headers and events tell. */
  stream?: StreamName;
}

const BROKE_OFF = "the stream broke off before its end";

/** Undefined where the body is no stream. */
export function readStream(body: StreamBody, settings: StreamSettings = {}): Reply | undefined {
  const stream = settings.stream ?? announcedIn(body);
  const framed = eventsOf(body, { ...settings, stream });
  return framed && readEvents(framed, { ...settings, stream: stream ?? framed.stream });
}

/** A provider's stream for one call. `body` is what it would have sent all at once, as far as the events go. */
export function readModelStream(
  response: StreamBody,
  stream: keyof typeof PROTOCOLS,
): { body?: unknown; error?: string; hasBegun: boolean } {
  const protocol: Protocol = PROTOCOLS[stream];
  const { events = [] } = eventsOf(response, { stream }) ?? {};
  const failed = events
    .filter(({ name, text }) => /error|failed/.test(name + text))
    .map((event) => errorIn(event, stream, protocol))
    .find(Boolean);
  return {
    body: protocol.bodyOf?.(events),
    error: failed && `the stream carried an error: ${failed}`,
    hasBegun: events.some((event) => protocol.recognises(event)),
  };
}

/** The whole reply or a loss, and never a part of the reply. */
export function readEvents({ events, isBroken }: Events, { stream, ...given }: StreamSettings = {}): Reply {
  const protocol =
    stream === "text" || stream === "paths" ? undefined : stream ? PROTOCOLS[stream] : protocolOf(events);
  const failed = events.map((event) => errorIn(event, stream, protocol)).find(Boolean);
  if (failed) return failure(`the stream carried an error: ${failed}`);
  const isPlain = stream === "text" || (!protocol && (given.output ?? "$") === "$");
  const hasHalfEvent =
    !isPlain && events.some(({ data, text }) => data === undefined && text.trimStart().startsWith("{"));
  if (isBroken || hasHalfEvent || events.length === 0) return failure(BROKE_OFF);

  const known = protocol?.read(events);
  if (protocol && !known)
    return failure(stream ? `${BROKE_OFF}, or does not follow the protocol ${stream}` : BROKE_OFF);
  if (known?.finish === "transport") return known;

  const isOwnPath = (path = "$"): boolean =>
    path === "$" || Boolean(protocol?.ownPaths.test(path.replace(/\[(\d+)\]/g, ".$1").replace(/^\$?\./, "")));
  const at = (path: string | undefined): unknown[] => (isOwnPath(path) ? [] : valuesAt(events, path!));
  const reason = stopReasonIn(events, isOwnPath(given.finishReason) ? undefined : given.finishReason, known);
  if (reason === false) return failure(BROKE_OFF);
  const { text, misreading }: Joined = isPlain
    ? plainTextOf(events, stream === "text")
    : isOwnPath(given.output)
      ? { text: known!.output }
      : textAtPath(events, given.output!);

  const metadata = given.metadata ? valuesAt(events, given.metadata) : [];
  const own = readAppReply({
    output: text ?? "",
    finishReason: reason,
    model: at(given.model).at(-1),
    usage: at(given.usage).at(-1),
    toolCalls: wholeCalls(at(given.toolCalls).flat()),
    metadata: joinedMetadata(metadata),
  });
  if (own.finish === "transport") return own;
  const reply: Reply = {
    ...known,
    finish: known && reason === undefined ? known.finish : own.finish,
    finishReason: own.finishReason ?? known?.finishReason,
    output: own.output,
    model: own.model ?? known?.model,
    usage: own.usage ?? known?.usage,
    ...(own.toolCalls && { toolCalls: own.toolCalls, toolSteps: own.toolSteps }),
    metadata: own.metadata,
  };
  // Version 0.2 read a protocol's text alone, and only the last event's usage and metadata.
  const isMoreThanText =
    known && (known.finish !== "complete" || known.toolCalls || stream === "ai-sdk-data");
  const isMerged = asText(own.metadata) !== asText(metadata.at(-1));
  reply.misreading = isMoreThanText || isMerged ? "lost" : (misreading ?? own.misreading);
  reply.earlierUsage = given.usage
    ? earlierUsage(valuesAt(events, given.usage).at(-1), reply.usage)
    : undefined;
  // Tool calls need no text beside them, but a path that misses the protocol's own text is a mistake.
  if (text === undefined && reply.finish === "complete" && (!reply.toolCalls || known?.output))
    return failure(
      `no event of the stream has text at ${given.output ?? "its top. Set `output` to the path of the text in an event"}: ${events[0]!.text}`,
    );
  return reply;
}

/** A format of the user's own may pass on OpenAI's pieces of calls. */
function wholeCalls(found: readonly unknown[]): unknown[] {
  const isPiece = (call: unknown): call is Record<string, unknown> =>
    isRecord(call) && typeof call.index === "number" && isRecord(call.function);
  return found.every(isPiece) ? joinedCalls(found) : found.map((call) => plainValue(call));
}

function errorIn(
  event: StreamEvent,
  stream: StreamName | undefined,
  protocol?: Protocol,
): string | undefined {
  const { name = "", data, text } = event;
  if (stream === "text") return name === "error" ? text || "(no message)" : undefined;
  const kinds = [name, typeOf(event), textAt(data, "event")];
  // A tool's error is the model's to deal with, and does not end the stream.
  if (kinds.some((kind) => /^tool/i.test(kind))) return undefined;
  const isError = protocol
    ? kinds.some((kind) => /^(response\.)?(error|failed)$/.test(kind))
    : [...kinds, textAt(data, "status")].some((kind) =>
        /^((run|stream|response|workflow)\W?_?)?(error|failed|exception)$/i.test(kind),
      ) || Boolean(valueAt(data, "errorCode"));
  const message = ["errorText", "response.error.message"].map((path) => textAt(data, path)).find(Boolean);
  return reportedError(data) ?? (isError ? (message ?? text) || "(no message)" : undefined);
}

/** False where the stream should have said that it was done, and did not. */
function stopReasonIn(
  events: readonly StreamEvent[],
  path: string | undefined,
  known: Reply | undefined,
): string | false | undefined {
  const reason = valuesAt(events, path ?? "done_reason").findLast(
    (value) => typeof value === "string" && !/^(in_progress|queued|)$/.test(value),
  );
  if (known && path === undefined) return undefined;
  if (reason !== undefined) return asText(reason);
  if (known || events.some(({ text }) => text === DONE)) return undefined;
  // Many services mark each event with whether it is the last, or whether a whole one is still to come.
  const [done, partial] = [valuesAt(events, "done"), valueAt(events.at(-1)?.data, "partial")];
  return path !== undefined || (done.length > 0 && !done.includes(true)) || partial === true
    ? false
    : undefined;
}
