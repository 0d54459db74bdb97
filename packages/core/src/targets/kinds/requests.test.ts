/** What is sent to a service or a provider. */
import { createServer } from "node:http";
import { expect, test } from "@jest/globals";
import { project } from "../../../../../test/support/project.ts";
import { chat, serve } from "../../../../../test/support/servers.ts";
import { graded, suiteFile } from "../../../../../test/support/suites.ts";
import { bedrock, gemini } from "../providers/index.ts";

/** The request that a service gets for this body. */
async function sent(type, body) {
  let request;
  const answer = async (incoming, response) => {
    request = new Response(Buffer.concat(await incoming.toArray()), { headers: incoming.headers });
    response.end("yes");
  };
  const server = createServer((incoming, response) => void answer(incoming, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const http = { url: `http://127.0.0.1:${server.address().port}`, headers: { "Content-Type": type }, body };
  await graded("", { target: { http } }, { q: 'a&b <"é">', tags: ["x", "y"] }).finally(() => server.close());
  return request;
}

test.each([
  ["application/x-www-form-urlencoded", "q={{q}}&tag=x&tag=y"],
  ["application/x-www-form-urlencoded; charset=utf-8", { q: "{{q}}", tag: "{{tags}}" }],
  ["multipart/form-data", { q: "{{q}}", tag: "{{tags}}" }],
])("a form of the type %s", async (type, body) => {
  expect([...(await (await sent(type, body)).formData())]).toEqual([
    ["q", 'a&b <"é">'],
    ["tag", "x"],
    ["tag", "y"],
  ]);
});

test.each([
  ["text/plain", "{{q}}", 'a&b <"é">'],
  ["application/xml", "<q>{{q}}</q>", "<q>a&#38;b &#60;&#34;é&#34;&#62;</q>"],
])("a body of the type %s", async (type, body, text) => {
  expect(await (await sent(type, body)).text()).toBe(text);
});

test("a body that a GET would drop is refused", async () => {
  const http = { url: "http://127.0.0.1:1", method: "GET", body: { a: 1 } };
  await expect(graded("", { target: { http } })).rejects.toThrow("a GET request has no `body`");
});

test("cookies last for one conversation, beside the suite's own, until they are removed", async () => {
  const SET = { a: ["sid=1=; Path=/", "once=1"], b: ["once=; Max-Age=0"], c: [] };
  const server = await serve(({ body }) => ({ body: "yes", headers: { "set-cookie": SET[body] } }));
  const http = { url: server.url, headers: { Cookie: "own=1" }, body: "{{message}}" };
  await graded("", { target: { http }, samples: 2 }, { turns: ["a", "b", "c"] }, { concurrency: 1 });
  const turns = ["a own=1", "b own=1; sid=1=; once=1", "c own=1; sid=1="];
  expect(server.requests.map(({ body, headers }) => `${body} ${headers.cookie}`).sort()).toEqual(
    turns.flatMap((one) => [one, one]),
  );
});

test("a prompt's code sets parameters, and a wrong one is named", async () => {
  const server = await serve(() => chat("yes"));
  const target = {
    provider: "openai-compatible",
    model: "m",
    baseUrl: server.url,
    params: { topP: 1, extra: { a: 1 } },
  };
  const folder = project({
    ...suiteFile(target, { size: 2, samples: 1, prompt: { module: "p.mjs" } }),
    "p.mjs":
      'export default ({ id }) => ({ prompt: "Hi", params: id === "c0" ? { seed: 7, extra: { b: 2 } } : { sed: 7 } });',
  });
  const { losses } = await folder.json("run");
  expect(server.requests).toMatchObject([{ body: { top_p: 1, seed: 7, a: 1, b: 2 } }]);
  expect(losses[0].reason).toMatch(/params: unknown key .sed/);
});

const TOOLS = { text: "[{ name: find, cache_control: { type: ephemeral } }, { name: book }]" };
function calling(...names) {
  const reply = chat(null, { finish: "tool_calls" });
  reply.body.choices[0].message.tool_calls = names.map((name) => ({
    id: name,
    function: { name, arguments: "{}" },
  }));
  return reply;
}
async function asked(answer, target, settings, item) {
  const server = await serve(({ body }) => answer(body));
  const given = {
    provider: "openai-compatible",
    model: "m",
    baseUrl: server.url,
    apiKeyEnv: "KEY",
    retries: 0,
    ...target,
  };
  const prompt = { user: { text: "Hi" }, tools: TOOLS };
  const sample = await graded("", { prompt, target: given, ...settings }, item, { env: { KEY: "k" } });
  return { ...sample, bodies: server.requests.map(({ body }) => body) };
}

test.each(["required", "find"])(
  "the tool choice %s holds for the first step of each turn",
  async (toolChoice) => {
    const answer = (body) => (body.tool_choice === "auto" ? chat("yes") : calling("find"));
    const { verdict, bodies } = await asked(
      answer,
      { params: { toolChoice } },
      { toolResults: { find: 1 } },
      { turns: ["Again"] },
    );
    expect([verdict, bodies.map((body) => body.tool_choice === "auto")]).toEqual([
      "ok",
      [false, true, false, true],
    ]);
  },
);

test("tools in `extra` join the declared ones, and only Anthropic is sent `cache_control`", async () => {
  const tools = [
    { type: "web_search_20250305", name: "web_search" },
    { name: "book", defer_loading: true },
  ];
  const { bodies } = await asked(() => chat("yes"), { provider: "anthropic", params: { extra: { tools } } });
  expect(bodies[0].tools).toMatchObject([{ name: "find", cache_control: { type: "ephemeral" } }, ...tools]);
  expect(JSON.stringify((await asked(() => chat("yes"))).bodies)).not.toMatch("cache_control");
});

const IN_ORDER = { checks: [{ type: "tool-order", value: ["find", "book"] }] };
test.each([
  ["in a loop", { toolResults: { find: 1, book: 1 } }],
  ["with no loop", {}],
])("two calls that a model makes at once are in no order, %s", async (_, loop) => {
  const answer = ({ messages }) => (messages.length > 1 ? chat("yes") : calling("find", "book"));
  expect(await asked(answer, {}, { ...IN_ORDER, ...loop })).toMatchObject({
    verdict: "wrong",
    reason: expect.stringMatching("book was not called after find.*find and book at once"),
  });
});

test.each([
  [[], "ok"],
  [[1, 1], "wrong"],
  [[2, 1], "wrong"],
  [[0, 3], "ok"],
  [[1], "transport"],
])("an app's calls with the steps %j are %s", async (steps, verdict) => {
  const toolCalls = ["find", "book"].map((name, at) => ({ name, step: steps[at] }));
  expect((await graded({ output: "yes", toolCalls }, IN_ORDER)).verdict).toBe(verdict);
});

const HISTORY = [
  { role: "assistant", content: "", toolCalls: [{ id: "a", name: "find", arguments: {} }] },
  { role: "tool", toolCallId: "a", content: "1" },
];
test("Gemini gets a placeholder for the signature of a call in a history", () => {
  const { contents } = gemini.body({ model: "m", messages: HISTORY, params: {} });
  expect(contents[0].parts[0].thoughtSignature).toBe("skip_thought_signature_validator");
});

test("Bedrock gets a name and a text for each document, and tools for a history with calls", () => {
  const pdf = {
    role: "user",
    content: "",
    parts: [{ type: "file", name: "a.pdf", mediaType: "application/pdf", base64: "" }],
  };
  const body = bedrock.body({ model: "m", messages: [pdf, ...HISTORY, pdf], params: { toolChoice: "none" } });
  const blocks = body.messages.flatMap(({ content }) => content);
  expect(blocks.flatMap(({ document }) => document?.name ?? [])).toEqual(["document 1", "document 2"]);
  expect(body.messages[0].content[1].text).toBeTruthy();
  expect(body.toolConfig.tools).toMatchObject([{ toolSpec: { name: "find" } }]);
});
