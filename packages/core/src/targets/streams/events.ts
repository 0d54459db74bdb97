/** The four ways in which a stream's bytes are cut into events. */
import { createParser } from "eventsource-parser";
import { asText, exactJson, isRecord, tryJson, valueAt } from "../../common/values.ts";
import { lenientJson } from "../app/printed.ts";

export interface StreamEvent {
  name?: string;
  /** Parsed, where it is JSON. */
  data: unknown;
  text: string;
}

export interface Events {
  events: StreamEvent[];
  /** Set where the bytes end inside an event, or hold one that is not whole. */
  isBroken: boolean;
}

/** How OpenAI, and many after it, end a stream. */
export const DONE = "[DONE]";

export function serverSentEvents(text: string): Events {
  const events: StreamEvent[] = [];
  let hasStrayLine = false;
  createParser({
    onEvent: ({ event, data }) => events.push({ name: event, data: lenientJson(data), text: data }),
    // A server that fails after it has sent its headers may write a bare error.
    onError: ({ line = "" }) => (hasStrayLine ||= isRecord(tryJson(line))),
  }).feed(`${text}\n\n`);
  const last = events.at(-1);
  // Some servers leave out the last line break, which does no harm where the last event is plainly whole.
  const isEnded =
    /[\r\n]$/.test(text) || (last && (last.text === DONE || isRecord(last.data)) && text.endsWith(last.text));
  return { events, isBroken: !isEnded || hasStrayLine };
}

export function jsonLines(text: string): Events {
  // JSON text sequences start each line with a record separator.
  const events = linesOf(text.replaceAll("\x1e", "")).map((line) => ({
    data: lenientJson(line),
    text: line,
  }));
  return { events, isBroken: events.some(({ data, text: line }) => data === undefined && line !== DONE) };
}

/** Lines such as `0:"Hello"`. The code before the colon is the event's name. */
export function prefixedLines(text: string): Events {
  const events = linesOf(text).map((line) => {
    const [, name, json = ""] = /^(\w):(.*)/s.exec(line) ?? [];
    return { name, data: exactJson(json), text: line };
  });
  return { events, isBroken: events.some(({ data }) => data === undefined) };
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim() !== "");
}

/** A frame starts with its length, its headers' length and a checksum, and ends with another checksum. */
const PRELUDE = 12;
const CHECKSUM = 4;
/** The sizes of header values by their type. Types 6 and 7, bytes and text, give their own. */
const VALUE_SIZES = [0, 0, 1, 2, 4, 8, undefined, undefined, 8, 16];

/** Amazon's binary event stream. An exception becomes an event named `error`. */
export function amazonFrames(bytes: Buffer): Events {
  const { crc32 } = process.getBuiltinModule("node:zlib");
  const events: StreamEvent[] = [];
  for (let rest = bytes; rest.length > 0;) {
    const length = rest.length >= PRELUDE ? rest.readUInt32BE(0) : 0;
    const end = length - CHECKSUM;
    if (end < PRELUDE || length > rest.length || crc32(rest.subarray(0, end)) !== rest.readUInt32BE(end))
      return { events, isBroken: true };
    const start = PRELUDE + rest.readUInt32BE(4);
    const headers = textHeaders(rest.subarray(PRELUDE, start));
    const text = rest.toString("utf8", start, end);
    const data = exactJson(text);
    if (headers.get(":message-type") === "event")
      events.push({ name: headers.get(":event-type"), data, text });
    else {
      const kind = headers.get(":exception-type") ?? headers.get(":error-code");
      const message = valueAt(data, "message") ?? headers.get(":error-message") ?? text;
      events.push({ name: "error", data: undefined, text: `${kind}: ${asText(message)}` });
    }
    rest = rest.subarray(length);
  }
  return { events, isBroken: false };
}

function textHeaders(bytes: Buffer): Map<string, string> {
  const headers = new Map<string, string>();
  for (let at = 0; at < bytes.length;) {
    const typeAt = at + 1 + bytes[at]!;
    const size = VALUE_SIZES[bytes[typeAt] ?? 0];
    const end = typeAt + 1 + (size ?? 2 + bytes.readUInt16BE(typeAt + 1));
    if (size === undefined)
      headers.set(bytes.toString("utf8", at + 1, typeAt), bytes.toString("utf8", typeAt + 3, end));
    at = end;
  }
  return headers;
}

/** The text at a path, or "" where there is none. */
export function textAt(data: unknown, path: string): string {
  const value = valueAt(data, path);
  return typeof value === "string" ? value : "";
}

/** The objects in the list at a path. */
export function recordsAt(data: unknown, path: string): Record<string, unknown>[] {
  const value = valueAt(data, path);
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** What the events have at a path, in order. Null counts as nothing. */
export function valuesAt(events: readonly StreamEvent[], path: string): unknown[] {
  return events
    .map(({ data }) => valueAt(data, path))
    .filter((value) => value !== undefined && value !== null);
}

export function typeOf({ data }: StreamEvent): string {
  return textAt(data, "type");
}
