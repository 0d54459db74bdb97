/** Real SDKs in one process, sixteen samples at a time, against servers on loopback. */
import { once } from "node:events";
import { createServer } from "node:http2";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { project, ROOT } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { frame, named, sse } from "../support/streams.ts";
import { storedSamples } from "./stored.ts";

const SDKS = ["openai", "responses", "anthropic", "gemini", "ai", "langchain", "bedrock", "undici"]
  .flatMap((sdk) => [sdk, `${sdk}, streamed`])
  .concat("node:http", "a Request");

/** For each API: a whole body, and the same as events. */
const REPLIES = {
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

test("each SDK's call is read, and tied to its own sample", async () => {
  const held = [];
  async function answer(path, sent, headers, response) {
    // Nothing is answered until sixteen calls are open, and then the last comes first.
    if (held.length < 16)
      await new Promise((release) => held.unshift(release) === 16 && held.forEach((one) => one()));
    const number = Number(/question (\d+)/.exec(sent)[1]);
    const api = Object.keys(REPLIES).find((name) => path.includes(name));
    const { body, events } = REPLIES[api](`The answer to ${number}`, number % 2 === 1, 100 + number);
    if (/stream/.test(path) || JSON.parse(sent).stream) {
      response.setHeader(
        "content-type",
        api === "converse" ? "application/vnd.amazon.eventstream" : "text/event-stream",
      );
      for (const event of events) response.write(event);
      response.end();
    } else {
      response.writeHead(200, {
        "content-type": "application/json",
        ...(headers["x-gzip"] && { "content-encoding": "gzip" }),
      });
      response.end(headers["x-gzip"] ? gzipSync(JSON.stringify(body)) : JSON.stringify(body));
    }
  }
  const server = await serve(({ url, body, headers }, response) =>
    answer(url, JSON.stringify(body), headers, response),
  );
  const bedrock = createServer(
    (request, response) => void textOf(request).then((sent) => answer(request.url, sent, {}, response)),
  );
  await once(bedrock.listen(0, "127.0.0.1").unref(), "listening");

  const cases = SDKS.flatMap((sdk) => [sdk, sdk]).map((sdk, number) => ({
    id: `c${number}`,
    sdk,
    question: `question ${number}?`,
    expected: `The answer to ${number}`,
  }));
  const folder = project({
    "app.mjs": `export default (await import(process.env.APP)).default;`,
    "stillgood.yaml": { name: "sdks", target: { module: "app.mjs" }, samples: 1, cases },
  });
  Object.assign(folder.env, {
    APP: join(ROOT, "test/observing/sdk-app.mjs"),
    MODEL_URL: server.url,
    BEDROCK_URL: `http://127.0.0.1:${bedrock.address().port}`,
  });
  const { stderr } = await folder.cli("run");
  bedrock.close();

  const samples = storedSamples(folder);
  const seen = cases.map(({ id, sdk }) => {
    const { verdict, reply } = samples.find((sample) => sample.case === id);
    const { output, model, usage, modelCalls } = reply;
    return [
      sdk,
      verdict,
      output,
      model,
      usage?.inputTokens,
      usage?.outputTokens,
      modelCalls.map(({ request }) => request),
    ];
  });
  expect(seen).toEqual(
    cases.map(({ sdk, expected }, number) => [
      sdk,
      number % 2 === 1 ? "truncated" : "ok",
      expected,
      sdk.startsWith("bedrock") ? "served:0" : "served",
      100 + number,
      5,
      [[{ role: "user", text: "‹question›" }]],
    ]),
  );
  expect(stderr).not.toContain("alone");
  expect(folder.stored()).not.toContain("sk-test");
});
