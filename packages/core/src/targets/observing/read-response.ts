/** What a model's API answered to a captured call, read by the adapters and stream readers that our own calls use. */
import { isRecord, tryJson, valueAt } from "../../common/values.ts";
import type { ToolCall } from "../../model/message.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { readFailure } from "../http/failures.ts";
import type { Adapter } from "../providers/adapter.ts";
import { anthropic, bedrock, gemini, openAi, responses } from "../providers/index.ts";
import { readApiReply } from "../providers/read.ts";
import { readModelStream } from "../streams/read.ts";
import type { CapturedCall } from "./captured-call.ts";
import type { ModelApi } from "./model-api.ts";

const ADAPTERS = { chat: openAi, responses, anthropic, gemini, bedrock } satisfies Record<ModelApi, Adapter>;

export interface ReadResponse {
  /** Missing where nothing can be said of how the call ended. */
  reply?: Omit<Reply, "finish"> & Partial<Reply>;
  /** With the API's own ids. */
  toolCalls?: ToolCall[];
  body?: Record<string, unknown>;
  isStreamed?: boolean;
}

/** The fields that an app reads. The others differ in every reply, or repeat the request, as the Responses API does. */
const ANSWER_FIELDS =
  /^(id|object|type|role|model|modelVersion|status|choices|content|output|candidates|promptFeedback|stop_?reason|stop_sequence|incomplete_details|usage|usageMetadata)$/i;
/** An app that stops waiting for a call sooner than this has only lost interest in it. */
const SHORTEST_TIMEOUT_MS = 1000;

export function readResponse(api: ModelApi, call: CapturedCall): ReadResponse {
  const { response, ending, error, durationMs } = call;
  const broken = ending === "failed" ? { reply: failure(error ?? "the connection broke") } : undefined;
  if (!response) {
    const hasWaited = ending === "abandoned" && (error !== undefined || durationMs >= SHORTEST_TIMEOUT_MS);
    return broken ?? (hasWaited ? { reply: failure("no response came while the app waited") } : {});
  }
  const { status, headers } = response;
  const bytes = bytesOf(response);
  const text = bytes.toString();
  const json = tryJson(text);
  if (status >= 400 || valueAt(json, "error")) return { reply: readFailure({ status, headers, text }, json) };
  if (status >= 300 || ending === "oversized") return {};
  if (isRecord(json)) return readBody(api, json);

  const stream = readModelStream({ headers, bytes }, ADAPTERS[api].name);
  const read = stream.body === undefined ? undefined : readBody(api, stream.body);
  if (stream.error) return { reply: failure(stream.error), isStreamed: true };
  if (read?.reply) return { ...read, isStreamed: true };
  return (
    broken ??
    (ending === "complete" && stream.hasBegun
      ? { reply: failure("the stream broke off before its end") }
      : {})
  );
}

export function readBody(api: ModelApi, json: unknown): ReadResponse {
  const reply = readApiReply(ADAPTERS[api], json);
  if (!reply) return {};
  // The app got an answer. A stop reason that we do not know is no ground to discard what it made of that.
  const isUnknown = reply.finish === "transport" && !/error|failed/i.test(reply.finishReason ?? "");
  return {
    reply: isUnknown ? { ...reply, finish: undefined, error: undefined } : reply,
    toolCalls: reply.message?.toolCalls,
    body: Object.fromEntries(Object.entries(json as object).filter(([key]) => ANSWER_FIELDS.test(key))),
  };
}

/** Empty where they cannot be decompressed. */
export function bytesOf({ headers, body }: CapturedCall["request"]): Buffer {
  const bytes = Buffer.from(body, "base64");
  const encoding = headers["content-encoding"] ?? "identity";
  if (encoding === "identity") return bytes;
  const zlib = process.getBuiltinModule("node:zlib");
  const decode = { br: zlib.brotliDecompressSync, zstd: zlib.zstdDecompressSync }[encoding] ?? zlib.unzipSync;
  try {
    return decode(bytes, { maxOutputLength: 2 ** 28 });
  } catch {
    return Buffer.alloc(0);
  }
}
