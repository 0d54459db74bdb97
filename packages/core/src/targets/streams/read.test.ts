import Anthropic from "@anthropic-ai/sdk";
import { BedrockRuntimeClient, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI } from "@google/genai";
import { describe, expect, test } from "@jest/globals";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import * as fc from "fast-check";
import { Ollama } from "ollama";
import OpenAI from "openai";
import { serve } from "../../../../../test/support/servers.ts";
import { agUi, CALLS, sse, STREAMS, TEXT, uiAgent, uiParts } from "../../../../../test/support/streams.ts";
import { graded } from "../../../../../test/support/suites.ts";
import { readStream } from "./read.ts";

const read = ({ headers, frames }, settings) =>
  readStream({ headers, bytes: Buffer.concat(frames) }, settings);
const events = (frames, type = "text/event-stream") => ({
  headers: { "content-type": type },
  frames: frames.map((one) => Buffer.from(typeof one === "string" ? one : sse(one))),
});
const serving = ({ headers, frames }) =>
  serve((_, response) => void response.writeHead(200, headers).end(Buffer.concat(frames)));
const WHOLE = { finish: "complete", output: TEXT, toolCalls: CALLS, toolSteps: [1, 1] };

describe.each(Object.entries(STREAMS))("%s", (name, stream) => {
  test("is recognised, or named, and gives its text, calls and usage", async () => {
    const { url } = await serving(stream);
    const usage = name === "ai-sdk" ? {} : { usage: { inputTokens: 20, outputTokens: 10 } };
    expect((await graded("", { target: { http: { url } } })).reply).toMatchObject({ ...WHOLE, ...usage });
    expect(read(stream, { stream: name })).toMatchObject({ ...WHOLE, ...usage });
  });

  test("cut at any byte, it is whole or lost", () => {
    const bytes = Buffer.concat(stream.frames);
    const paths = { openai: "choices[0].delta.content", anthropic: "delta.text", ollama: "message.content" };
    for (const settings of [{}, { stream: name }, { output: paths[name] ?? "delta" }]) {
      const replies = Array.from(bytes.keys(), (end) =>
        read({ ...stream, frames: [bytes.subarray(0, end)] }, settings),
      );
      const graded = replies.filter(({ finish }) => finish !== "transport");
      expect(graded).toMatchObject(graded.map(() => WHOLE));
    }
  });

  test("with an error at any event, and cut anywhere or not at all, it is whole or lost", async () => {
    const { frames, error } = stream;
    const cut = fc.option(fc.nat(Buffer.concat(frames).length + error.length), { freq: 2 });
    const property = fc.property(fc.nat(frames.length), cut, fc.boolean(), (at, end, isNamed) => {
      const bytes = Buffer.concat(frames.toSpliced(at, 0, error)).subarray(0, end ?? undefined);
      const reply = read({ ...stream, frames: [bytes] }, isNamed ? { stream: name } : {});
      const isLost = reply.finish === "transport";
      const lost = { finish: "transport", error: expect.stringMatching(end === null ? "lost" : "") };
      expect(reply).toMatchObject(isLost || end === null ? lost : WHOLE);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

const ASK = { model: "m", messages: [{ role: "user", content: "Hi" }] };
const joined = async (chunks, textOf) =>
  (await Array.fromAsync(await chunks, (one) => textOf(one) ?? "")).join("");
test.each(
  Object.entries({
    openai: async (baseURL) =>
      (await new OpenAI({ baseURL, apiKey: "k" }).chat.completions.stream(ASK).finalMessage()).content,
    "openai-responses": async (baseURL) =>
      (
        await new OpenAI({ baseURL, apiKey: "k" }).responses
          .stream({ model: "m", input: "Hi" })
          .finalResponse()
      ).output[0].content[0].text,
    anthropic: (baseURL) =>
      new Anthropic({ baseURL, apiKey: "k" }).messages.stream({ ...ASK, max_tokens: 9 }).finalText(),
    gemini: (baseUrl) =>
      joined(
        new GoogleGenAI({ apiKey: "k", httpOptions: { baseUrl } }).models.generateContentStream({
          model: "m",
          contents: "Hi",
        }),
        (chunk) => (chunk.functionCalls ? "" : chunk.text),
      ),
    async bedrock(endpoint) {
      const credentials = { accessKeyId: "a", secretAccessKey: "s" };
      const client = new BedrockRuntimeClient({
        endpoint,
        region: "r",
        credentials,
        requestHandler: new NodeHttpHandler(),
      });
      const { stream } = await client.send(new ConverseStreamCommand({ modelId: "m" }));
      return joined(stream, (event) => event.contentBlockDelta?.delta.text);
    },
    ollama: (host) =>
      joined(new Ollama({ host }).chat({ ...ASK, stream: true }), (line) => line.message.content),
  }),
)("the official client reads the same text from the %s stream", async (name, textFrom) => {
  expect(await textFrom((await serving(STREAMS[name])).url)).toBe(TEXT);
});

test.each([
  ["length", "truncated"],
  ["content-filter", "refused"],
  ["error", "transport"],
])("the AI SDK's finish with %s is %s", async (reason, finish) => {
  expect(read(await uiAgent(reason)).finish).toBe(finish);
});

const text = (delta) => [
  { type: "text-start", id: "t" },
  { type: "text-delta", id: "t", delta },
  { type: "text-end", id: "t" },
];
const called = (toolName) => ({ type: "tool-input-available", toolCallId: toolName, toolName, input: {} });
const [START, FINISH] = [{ type: "start-step" }, { type: "finish-step" }];
test.each([
  ["an abort", [...text("Your re"), { type: "abort" }], {}, { finish: "transport" }],
  ["no finish", text("yes"), {}, { finish: "complete", output: "yes" }],
  [
    "a step that is tried again",
    [START, ...text("no"), { type: "reset-step" }, ...text("yes"), FINISH],
    {},
    { output: "yes" },
  ],
  ["calls in two steps", [START, called("a"), FINISH, START, called("b"), FINISH], {}, { toolSteps: [1, 2] }],
  [
    "a tool's error",
    [called("a"), { type: "tool-output-error", toolCallId: "a", errorText: "x" }, ...text("yes")],
    {},
    { finish: "complete" },
  ],
  [
    "its answer in a data part",
    [...text("Looking."), { type: "data-label", data: { label: "yes" } }],
    { output: "data.label" },
    { output: "yes" },
  ],
])("the AI SDK's stream with %s", async (_, parts, settings, reply) => {
  expect(read(await uiParts(parts), settings)).toMatchObject(reply);
});

const run = (...middle) => agUi([{ type: "RUN_STARTED" }, ...middle, { type: "RUN_FINISHED" }]);
const chunk = (delta, finish_reason) => ({ choices: [{ delta, finish_reason }] });
const LOST = { finish: "transport" };
test.each([
  [
    "AG-UI, with a subagent's text",
    run(
      { type: "TEXT_MESSAGE_CHUNK", messageId: "a", subagentRunId: "s", delta: "no" },
      { type: "TEXT_MESSAGE_CHUNK", messageId: "b", delta: "y" },
      { type: "TEXT_MESSAGE_CHUNK", delta: "es" },
    ),
    "delta",
    { output: "yes" },
  ],
  [
    "AG-UI, with its text in a snapshot",
    run({ type: "MESSAGES_SNAPSHOT", messages: [{ role: "assistant", content: "yes" }] }),
    undefined,
    { output: "yes" },
  ],
  [
    "AG-UI, cancelled",
    agUi([
      { type: "TEXT_MESSAGE_CHUNK", delta: "ye" },
      { type: "RUN_FINISHED", outcome: { type: "cancelled" } },
    ]),
    "delta",
    LOST,
  ],
  ["a refusal in chunks", [chunk({ refusal: "No" }), chunk({}, "stop")], undefined, { finish: "refused" }],
  [
    "two completions in a row",
    [
      chunk({ tool_calls: [{ index: 0, id: "a", function: { name: "a" } }] }, "tool_calls"),
      chunk({ tool_calls: [{ index: 0, id: "b", function: { name: "b" } }] }, "tool_calls"),
      chunk({ content: "yes" }, "stop"),
    ],
    undefined,
    { output: "yes", toolSteps: [1, 2] },
  ],
  [
    "a second completion that breaks off",
    [chunk({ content: "Looking." }, "tool_calls"), chunk({ content: "ye" })],
    undefined,
    LOST,
  ],
  ["plain text with quotes", [sse("Say "), sse('"yes"'), sse("1")], undefined, { output: 'Say "yes"1' }],
  ["plain text as JSON", [sse('"y"'), sse('"es\\n"'), sse("[DONE]")], undefined, { output: "yes\n" }],
  [
    "plain text after a status",
    ["event: status\ndata: Searching\n\n", sse("yes")],
    undefined,
    { output: "yes" },
  ],
  ["a token that comes twice", [{ t: "ha" }, { t: "ha" }], "t", { output: "haha" }],
  [
    "a closing event that repeats the text",
    [
      { type: "token", t: " y" },
      { type: "token", t: "es" },
      { type: "final", t: "yes" },
    ],
    "t",
    { output: "yes" },
  ],
  [
    "a closing event that adds to the text",
    [
      { type: "token", t: "yes" },
      { type: "final", t: "yes [1]" },
    ],
    "t",
    { output: "yes [1]" },
  ],
  [
    "a tool's result at the text's path",
    [[{ type: "tool", content: "42" }], [{ type: "AIMessageChunk", content: "yes" }]],
    "0.content",
    { output: "yes" },
  ],
  ["the whole text so far in each event", [{ t: "y" }, { t: "ye" }, { t: "yes" }], "t", { output: "yes" }],
  [
    "status events at the text's path",
    [
      { type: "status", t: "Searching" },
      { type: "token", t: "yes" },
    ],
    "t",
    { output: "yes" },
  ],
  ["an error by its status", [{ t: "ye" }, { status: "error", detail: "x" }], "t", LOST],
  ["a bare error after the events", [{ t: "ye" }, '{"detail":"x"}\n'], "t", LOST],
  ["partial events with no whole one", [{ t: "ye", partial: true }], "t", LOST],
])("%s", (_, frames, output, reply) => {
  expect(read(events(frames), { output })).toMatchObject(reply);
});

test("`stream` overrides what would be recognised", () => {
  expect(read(events([sse('"yes"')]), { stream: "text" }).output).toBe('"yes"');
  expect(
    read(events([chunk({ content: "yes" })]), { stream: "paths", output: "choices.0.delta.content" }).output,
  ).toBe("yes");
  expect(read(STREAMS.openai, { stream: "ag-ui" }).error).toMatch("does not follow the protocol ag-ui");
});

test("a path into the metadata finds what every event said", () => {
  const frames = [{ m: { docs: ["a"], route: "faq" } }, { m: { docs: ["b"], route: "faq" }, t: "yes" }];
  expect(read(events(frames), { output: "t", metadata: "m" }).metadata).toEqual({
    docs: ["a", "b"],
    route: "faq",
  });
});
