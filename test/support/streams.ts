/** One answer with two tool calls, streamed in each protocol. `frames` are its events, as bytes. */
import { readFileSync } from "node:fs";
import { EventEncoder } from "@ag-ui/encoder";
import { EventStreamCodec } from "@smithy/eventstream-codec";
import {
  createUIMessageStream,
  createUIMessageStreamResponse,
  jsonSchema,
  stepCountIs,
  streamText,
  toUIMessageStream,
} from "ai";
import { convertArrayToReadableStream, MockLanguageModelV4 } from "ai/test";

const PIECES = ['"Snø', '" ❄\n', "today"];
const ARGUMENTS = ['{"city":', '"Tromsø"}'];
export const TEXT = PIECES.join("");
export const CALLS = [
  { name: "forecast", arguments: { city: "Tromsø" } },
  { name: "clock", arguments: {} },
];

const SSE = { "content-type": "text/event-stream" };
export const sse = (data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
export const named = (data) => `event: ${data.type}\n${sse(data)}`;
const line = (data) => `${JSON.stringify(data)}\n`;
const stream = (headers, frames, error) => ({
  headers,
  frames: frames.map((one) => Buffer.from(one)),
  error: Buffer.from(error),
});

const chunk = (delta, finish_reason = null) =>
  sse({
    id: "c",
    object: "chat.completion.chunk",
    model: "m",
    choices: [{ index: 0, delta, finish_reason }],
  });
const call = (index, more, fields) => chunk({ tool_calls: [{ index, ...more, function: fields }] });
const openai = stream(
  SSE,
  [
    chunk({ role: "assistant", reasoning_content: "Rain?" }),
    ...PIECES.map((content) => chunk({ content })),
    call(0, { id: "a", type: "function" }, { name: "forecast", arguments: "" }),
    ...ARGUMENTS.map((piece) => call(0, {}, { arguments: piece })),
    call(1, { id: "b", type: "function" }, { name: "clock", arguments: "{}" }),
    chunk({}, "tool_calls"),
    sse({ id: "c", model: "m", choices: [], usage: { prompt_tokens: 20, completion_tokens: 10 } }),
    sse("[DONE]"),
  ],
  sse({ error: { message: "lost", type: "server_error" } }),
);

const part = { type: "output_text", text: TEXT, annotations: [] };
const message = { id: "i", type: "message", role: "assistant", content: [part] };
const place = { item_id: "i", output_index: 0, content_index: 0 };
const functionCalls = CALLS.map((one, at) => ({
  type: "function_call",
  call_id: `c${at}`,
  name: one.name,
  arguments: JSON.stringify(one.arguments),
}));
const response = { id: "r", object: "response", model: "m", error: null };
const responses = stream(
  SSE,
  [
    { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
    { type: "response.output_item.added", output_index: 0, item: { ...message, content: [] } },
    { type: "response.content_part.added", ...place, part: { ...part, text: "" } },
    ...PIECES.map((delta) => ({ type: "response.output_text.delta", ...place, delta })),
    { type: "response.output_text.done", ...place, text: TEXT },
    {
      type: "response.completed",
      response: {
        ...response,
        status: "completed",
        output: [message, ...functionCalls],
        usage: { input_tokens: 20, output_tokens: 10 },
      },
    },
  ].map(named),
  named({
    type: "response.failed",
    response: { status: "failed", error: { code: "server_error", message: "lost" } },
  }),
);

const block = (index, content_block, deltas) => [
  { type: "content_block_start", index, content_block },
  ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  { type: "content_block_stop", index },
];
const anthropic = stream(
  SSE,
  [
    {
      type: "message_start",
      message: {
        id: "i",
        type: "message",
        role: "assistant",
        model: "m",
        content: [],
        stop_reason: null,
        usage: { input_tokens: 5, cache_read_input_tokens: 15, output_tokens: 1 },
      },
    },
    ...block(0, { type: "thinking", thinking: "" }, [{ type: "thinking_delta", thinking: "Rain?" }]),
    { type: "ping" },
    ...block(
      1,
      { type: "text", text: "" },
      PIECES.map((text) => ({ type: "text_delta", text })),
    ),
    ...block(
      2,
      { type: "tool_use", id: "a", name: "forecast", input: {} },
      ARGUMENTS.map((partial_json) => ({ type: "input_json_delta", partial_json })),
    ),
    ...block(3, { type: "tool_use", id: "b", name: "clock", input: {} }, []),
    {
      type: "message_delta",
      delta: { stop_reason: "tool_use" },
      usage: { input_tokens: null, output_tokens: 10 },
    },
    { type: "message_stop" },
  ].map(named),
  named({ type: "error", error: { type: "api_error", message: "lost" } }),
);

const candidate = (parts, finishReason, usageMetadata) =>
  sse({
    candidates: [{ content: { role: "model", parts }, finishReason }],
    usageMetadata,
    modelVersion: "m",
  }).replaceAll("\n", "\r\n");
const gemini = stream(
  SSE,
  [
    candidate([{ text: "Rain?", thought: true }, { text: PIECES[0] }]),
    ...PIECES.slice(1).map((text) => candidate([{ text }])),
    candidate(
      CALLS.map(({ name, arguments: args }) => ({ functionCall: { name, args } })),
      "STOP",
      { promptTokenCount: 20, candidatesTokenCount: 4, thoughtsTokenCount: 6 },
    ),
  ],
  sse({ error: { code: 500, message: "lost", status: "INTERNAL" } }),
);

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);
export const frame = (name, data, kind = "event") =>
  codec.encode({
    headers: {
      ":message-type": { type: "string", value: kind },
      ":date": { type: "timestamp", value: new Date(0) },
      [`:${kind}-type`]: { type: "string", value: name },
    },
    body: Buffer.from(JSON.stringify(data)),
  });
const delta = (contentBlockIndex, given) => frame("contentBlockDelta", { contentBlockIndex, delta: given });
const toolUse = (contentBlockIndex, name) =>
  frame("contentBlockStart", { contentBlockIndex, start: { toolUse: { toolUseId: name, name } } });
const bedrock = stream(
  { "content-type": "application/vnd.amazon.eventstream" },
  [
    frame("messageStart", { role: "assistant" }),
    delta(0, { reasoningContent: { text: "Rain?" } }),
    ...PIECES.map((text) => delta(1, { text })),
    toolUse(2, "forecast"),
    ...ARGUMENTS.map((input) => delta(2, { toolUse: { input } })),
    toolUse(3, "clock"),
    frame("messageStop", { stopReason: "tool_use" }),
    frame("metadata", { usage: { inputTokens: 20, outputTokens: 10, totalTokens: 30 } }),
  ],
  frame("modelStreamErrorException", { message: "lost" }, "exception"),
);

const said = (fields, more) =>
  line({
    model: "m",
    created_at: "2027-01-01T00:00:00Z",
    message: { role: "assistant", content: "", ...fields },
    done: false,
    ...more,
  });
const ollama = stream(
  { "content-type": "application/x-ndjson" },
  [
    said({ thinking: "Rain?" }),
    ...PIECES.map((content) => said({ content })),
    ...CALLS.map((one) => said({ tool_calls: [{ function: one }] })),
    said({}, { done: true, done_reason: "stop", prompt_eval_count: 20, eval_count: 10 }),
  ],
  line({ error: "lost" }),
);

const encoder = new EventEncoder();
export const agUi = (events) => events.map((event) => encoder.encode(event));
const agUiStream = stream(
  { "content-type": encoder.getContentType() },
  agUi([
    { type: "RUN_STARTED", threadId: "t", runId: "r" },
    { type: "REASONING_MESSAGE_CONTENT", messageId: "r", delta: "Rain?" },
    { type: "TOOL_CALL_START", toolCallId: "a", toolCallName: "forecast" },
    { type: "TOOL_CALL_CHUNK", toolCallId: "b", toolCallName: "clock" },
    ...ARGUMENTS.map((piece) => ({ type: "TOOL_CALL_ARGS", toolCallId: "a", delta: piece })),
    { type: "TOOL_CALL_RESULT", messageId: "x", toolCallId: "a", content: "done" },
    { type: "TEXT_MESSAGE_START", messageId: "m", role: "assistant" },
    ...PIECES.map((piece) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: piece })),
    { type: "TEXT_MESSAGE_END", messageId: "m" },
    {
      type: "RUN_FINISHED",
      threadId: "t",
      runId: "r",
      usage: [{ model: "m", inputTokens: 20, cacheWriteInputTokens: 8, outputTokens: 10 }],
    },
  ]),
  agUi([{ type: "RUN_ERROR", message: "lost" }])[0],
);

async function written(parts) {
  const sent = createUIMessageStreamResponse({ stream: parts });
  const frames = (await sent.text()).split(/(?<=\n\n)/);
  return stream(Object.fromEntries(sent.headers), frames, sse({ type: "error", errorText: "lost" }));
}

/** What the AI SDK sends for parts that an app writes itself. */
export function uiParts(parts) {
  return written(
    createUIMessageStream({ execute: ({ writer }) => parts.forEach((one) => writer.write(one)) }),
  );
}

/** What the AI SDK sends for an agent whose last step ends for this reason. */
export function uiAgent(reason) {
  const finish = (unified) => ({
    type: "finish",
    finishReason: { unified },
    usage: { inputTokens: { total: 10 }, outputTokens: { total: 5 } },
  });
  const text = (kind, deltas) => [
    { type: `${kind}-start`, id: kind },
    ...deltas.map((piece) => ({ type: `${kind}-delta`, id: kind, delta: piece })),
    { type: `${kind}-end`, id: kind },
  ];
  const calls = CALLS.map(({ name, arguments: given }) => ({
    type: "tool-call",
    toolCallId: name,
    toolName: name,
    input: JSON.stringify(given),
  }));
  const steps = [
    [...text("reasoning", ["Rain?"]), ...calls, finish("tool-calls")],
    [...text("text", PIECES), finish(reason)],
  ];
  const tool = { inputSchema: jsonSchema({ type: "object" }), execute: async () => "done" };
  const result = streamText({
    model: new MockLanguageModelV4({
      doStream: async () => ({ stream: convertArrayToReadableStream(steps.shift()) }),
    }),
    prompt: "Weather?",
    tools: { forecast: tool, clock: tool },
    stopWhen: stepCountIs(3),
  });
  return written(toUIMessageStream({ stream: result.stream }));
}

// `toDataStreamResponse` of ai 4.3.19 wrote this file. That version needs an older zod than ours.
const dataLines = readFileSync(new URL("../fixtures/ai-sdk-4-data-stream.txt", import.meta.url), "utf8");

export const STREAMS = {
  openai,
  "openai-responses": responses,
  anthropic,
  gemini,
  bedrock,
  ollama,
  "ag-ui": agUiStream,
  "ai-sdk": await uiAgent("stop"),
  "ai-sdk-data": stream(
    { "content-type": "text/plain; charset=utf-8", "x-vercel-ai-data-stream": "v1" },
    dataLines.split(/(?<=\n)/),
    '3:"lost"\n',
  ),
};
