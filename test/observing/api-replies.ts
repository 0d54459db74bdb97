/** The apps in `sdk-app.mjs`, and what their APIs answer. */
import { chat } from "../support/servers.ts";
import { frame, named, sse } from "../support/streams.ts";

export const SDKS = ["openai", "responses", "anthropic", "gemini", "ai", "langchain", "bedrock", "undici"]
  .flatMap((sdk) => [sdk, `${sdk}, streamed`])
  .concat("node:http", "a Request");

/** For each API: a whole body, and the same as events. */
export const REPLIES = {
  completions(text, isCut, input) {
    const finish = isCut ? "length" : "stop";
    const { body } = chat(text, {
      finish,
      model: "served",
      usage: { prompt_tokens: input, total_tokens: input + 5 },
    });
    const chunk = (choices, usage) =>
      sse({ id: "c", object: "chat.completion.chunk", model: "served", choices, usage });
    const events = [
      chunk([{ index: 0, delta: { role: "assistant", content: text } }]),
      chunk([{ index: 0, delta: {}, finish_reason: finish }]),
      chunk([], body.usage),
      sse("[DONE]"),
    ];
    return { body, events };
  },
  responses(text, isCut, input) {
    const item = {
      id: "msg_1",
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text, annotations: [] }],
    };
    const status = isCut ? "incomplete" : "completed";
    const body = {
      id: "resp_1",
      object: "response",
      created_at: 1,
      model: "served",
      status,
      incomplete_details: isCut ? { reason: "max_output_tokens" } : null,
      output: [item],
      usage: { input_tokens: input, output_tokens: 5 },
    };
    const events = [
      { type: "response.created", response: { ...body, status: "in_progress", output: [] } },
      { type: "response.output_item.added", output_index: 0, item: { ...item, content: [] } },
      {
        type: "response.output_text.delta",
        item_id: item.id,
        output_index: 0,
        content_index: 0,
        delta: text,
      },
      { type: "response.output_item.done", output_index: 0, item },
      { type: `response.${status}`, response: body },
    ];
    return { body, events: events.map(named) };
  },
  messages(text, isCut, input) {
    const stop_reason = isCut ? "max_tokens" : "end_turn";
    const usage = { input_tokens: input, output_tokens: 5 };
    const body = {
      id: "msg_1",
      type: "message",
      role: "assistant",
      model: "served",
      content: [{ type: "text", text }],
      stop_reason,
      usage,
    };
    const events = [
      {
        type: "message_start",
        message: { ...body, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 5 } },
      { type: "message_stop" },
    ];
    return { body, events: events.map(named) };
  },
  Content(text, isCut, input) {
    const body = {
      candidates: [
        { content: { role: "model", parts: [{ text }] }, finishReason: isCut ? "MAX_TOKENS" : "STOP" },
      ],
      usageMetadata: { promptTokenCount: input, candidatesTokenCount: 5 },
      modelVersion: "served",
    };
    return { body, events: [sse(body)] };
  },
  converse(text, isCut, input) {
    const [stopReason, usage] = [isCut ? "max_tokens" : "end_turn", { inputTokens: input, outputTokens: 5 }];
    const events = [
      frame("messageStart", { role: "assistant" }),
      frame("contentBlockDelta", { contentBlockIndex: 0, delta: { text } }),
      frame("messageStop", { stopReason }),
      frame("metadata", { usage }),
    ];
    return {
      body: { output: { message: { role: "assistant", content: [{ text }] } }, stopReason, usage },
      events,
    };
  },
};
