/** Which framing and which protocol a response has, by the marks that their specifications fix. */
import { asText, isRecord, tryJson } from "../../common/values.ts";
import { agUiStream } from "./ag-ui.ts";
import { asUiPart, dataStream, uiMessageStream } from "./ai-sdk.ts";
import { anthropicStream } from "./anthropic.ts";
import { bedrockStream } from "./bedrock.ts";
import { chatStream } from "./chat.ts";
import {
  amazonFrames,
  type Events,
  jsonLines,
  prefixedLines,
  serverSentEvents,
  type StreamEvent,
} from "./events.ts";
import { geminiStream } from "./gemini.ts";
import { ollamaStream } from "./ollama.ts";
import type { Protocol } from "./protocol.ts";
import { responsesStream } from "./responses.ts";

/** By the name that `http.stream` gives them. The providers' have the names that `provider` takes. */
export const PROTOCOLS = {
  openai: chatStream,
  "openai-responses": responsesStream,
  anthropic: anthropicStream,
  gemini: geminiStream,
  bedrock: bedrockStream,
  ollama: ollamaStream,
  "ai-sdk": uiMessageStream,
  "ai-sdk-data": dataStream,
  "ag-ui": agUiStream,
} satisfies Record<string, Protocol>;

/** `text` is plain text, and `paths` is a format of the user's own, even where it resembles a protocol. */
export type StreamName = keyof typeof PROTOCOLS | "text" | "paths";
export const STREAM_NAMES = [...Object.keys(PROTOCOLS), "text", "paths"] as StreamName[];

export interface StreamBody {
  /** With names in lower case. */
  headers: Readonly<Record<string, string | string[] | undefined>>;
  bytes: Buffer;
}

export function announcedIn({ headers }: StreamBody): StreamName | undefined {
  if (headers["x-vercel-ai-ui-message-stream"]) return "ai-sdk";
  if (headers["x-vercel-ai-data-stream"]) return "ai-sdk-data";
  return String(headers["content-type"]).includes("amazon.eventstream") ? "bedrock" : undefined;
}

/** Undefined where the body is no stream. */
export function eventsOf(
  { headers, bytes }: StreamBody,
  { stream, output }: { stream?: StreamName; output?: string },
): (Events & { stream?: StreamName }) | undefined {
  if (stream === "bedrock") return amazonFrames(bytes);
  const type = String(headers["content-type"]);
  const text = new TextDecoder().decode(bytes);
  if (stream === "ai-sdk-data" || (!stream && /^(0:"|[fd]:\{"|[28]:\[)/.test(text) && isDataStream(text))) {
    const { events, isBroken } = prefixedLines(text);
    return { events: events.map(asUiPart), isBroken, stream: "ai-sdk-data" };
  }
  const mayBeEvents = stream !== undefined || !type.includes("json");
  if (
    type.includes("event-stream") ||
    (mayBeEvents && /^\s*((event|id|retry)?:.*\r?\n\s*)*data: ?[[{"]/.test(text))
  )
    return serverSentEvents(text);
  if (stream === "text") return { events: [{ data: undefined, text }], isBroken: false };
  // Gemini sends one JSON list unless it is asked for events.
  const list = stream === "gemini" && text.startsWith("[") ? tryJson(text) : undefined;
  if (Array.isArray(list))
    return { events: list.map((data: unknown) => ({ data, text: asText(data) })), isBroken: false };
  if (output === "$" && !stream) return undefined;
  if (stream || /ndjson|json-?l|json-seq/.test(type)) return jsonLines(text);

  // Under another media type, it takes a second line, and a path or a protocol, to be a stream.
  const [first = "", second = ""] = text.trimStart().split("\n", 2);
  const event = { data: second.trim() === "" ? undefined : tryJson(first), text: first };
  return isRecord(event.data) && (output !== undefined || protocolOf([event])) ? jsonLines(text) : undefined;
}

/** Its first line is whole, or is all that came. */
function isDataStream(text: string): boolean {
  return !text.includes("\n") || tryJson(text.slice(2, text.indexOf("\n"))) !== undefined;
}

export function protocolOf(events: readonly StreamEvent[]): Protocol | undefined {
  const protocols = Object.values(PROTOCOLS);
  for (const event of events) {
    const found = protocols.find((protocol) => protocol.recognises(event));
    if (found) return found;
  }
  return undefined;
}
