import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { readStream } from "../../packages/core/src/targets/streams/read.ts";
import { defineSuite, run } from "../../packages/core/src/index.ts";
import { dataPath, dataRows } from "../support/data.ts";
import { chat, serve } from "../support/servers.ts";
import { graded, samplesOf } from "../support/suites.ts";

test("200 recorded conversations replay through the tool loop, with their published counts", async () => {
  const rows = dataRows("agents/airline.jsonl");
  const strayed = [];
  const essence = ({ role, content, tool_calls, tool_call_id }) =>
    JSON.stringify([
      role,
      content ?? "",
      tool_calls?.map(({ id, function: call }) => [id, call.name, call.arguments]),
      tool_call_id,
    ]);
  const server = await serve(
    ({
      body: {
        messages: [system, ...sent],
      },
    }) => {
      const { messages } = rows[Number(system.content)];
      if (sent.map(essence).join() !== messages.slice(0, sent.length).map(essence).join())
        strayed.push(system.content);
      // The recordings end where the customer or a tool had the last word.
      const message = messages[sent.length] ?? { content: "Goodbye." };
      const reply = chat("", { finish: message.tool_calls ? "tool_calls" : "stop" });
      reply.body.choices[0].message = message;
      return reply;
    },
  );
  const cases = rows.map(({ messages, wanted }, row) => {
    const names = wanted.map(({ name }) => name);
    const results = messages.filter(({ role }) => role === "tool");
    return {
      id: row,
      turns: messages.flatMap(({ role, content }) => (role === "user" ? content : [])),
      toolResults: Object.fromEntries(
        results.map(({ name }) => [name, results.flatMap((one) => (one.name === name ? one.content : []))]),
      ),
      checks: [
        { id: "transfer", type: "tool-call", name: "transfer_to_human_agents" },
        ...(names.length > 0 ? [{ id: "order", type: "tool-order", value: names }] : []),
        ...[...new Set(names)].map((name) => ({
          type: "tool-call",
          name,
          count: { min: names.filter((one) => one === name).length },
        })),
      ],
    };
  });
  const target = { provider: "openai-compatible", model: "gpt-4o", baseUrl: server.url };
  const finished = await run(
    defineSuite({
      name: "airline",
      samples: 1,
      maxSteps: 30,
      prompt: { system: { text: "{{id}}" } },
      target,
      cases,
    }),
  );

  const samples = await samplesOf(finished);
  const passing = (start) =>
    samples.filter(({ checks }) => {
      const own = checks.filter(({ id }) => id.startsWith(start));
      return own.length > 0 && own.every(({ status }) => status === "pass");
    }).length;
  expect([passing("order"), passing("tool-call"), passing("transfer"), strayed]).toEqual([85, 86, 48, []]);
  expect(samples.flatMap(({ earlier }) => earlier.flatMap(({ toolCalls = [] }) => toolCalls))).toHaveLength(
    1164,
  );
  expect([finished.calls, finished.usage.outputTokens]).toEqual([
    server.requests.length,
    5 * server.requests.length,
  ]);
});

test.each([
  ["openai", "choices.0.delta.content", /^Paris\.$/],
  ["responses", "delta", /^streamed$/],
  ["gemini", "candidates.0.content.parts.0.text", /^The capital of France is Paris\.\n$/],
  ["anthropic", "delta.text", /^[^]{1021}$/],
])(
  "the %s stream gives its text however its bytes are split, and nothing where it is cut",
  async (name, output, text) => {
    const whole = readFileSync(dataPath(`streams/${name}.sse`));
    const replyTo = async (bytes, size) => {
      const server = await serve(async (_, response) => {
        response.writeHead(200, { "content-type": "text/event-stream" });
        for (let at = 0; at < bytes.length; at += size)
          await setImmediate(response.write(bytes.subarray(at, at + size)));
        response.end();
      });
      return (await graded("", { target: { http: { url: server.url, output }, retries: 0 } })).reply;
    };
    for (const size of [1, 7, 100, whole.length])
      expect(await replyTo(whole, size)).toMatchObject({
        finish: "complete",
        output: expect.stringMatching(text),
      });
    expect(readStream({ headers: { "content-type": "text/event-stream" }, bytes: whole })).toMatchObject({
      output: expect.stringMatching(text),
      model: expect.any(String),
    });
    const firstEvent = whole.subarray(0, whole.indexOf(name === "gemini" ? "\r\n\r\n" : "\n\n") + 2);
    for (const cut of [firstEvent, whole.subarray(0, 300)])
      expect((await replyTo(cut, 1000)).finish).toBe("transport");
  },
);
