/** Where real servers differ from their APIs' descriptions. */
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { project } from "../../../../../test/support/project.ts";
import { chat, serve } from "../../../../../test/support/servers.ts";
import { graded, suiteFile } from "../../../../../test/support/suites.ts";
import { Retries } from "./retries.ts";

const PROMPT = { user: { text: "Hi" } };
async function ask(reply, target = {}, env = {}) {
  const server = await serve(() => reply);
  const given = { provider: "openai-compatible", model: "m", baseUrl: server.url, ...target };
  return { ...(await graded("", { prompt: PROMPT, target: given }, {}, { env })), requests: server.requests };
}
const failing = (status, message) => ({ status, body: { error: { message } } });

test.each([
  [500, "Context size has been exceeded."],
  [503, "Busy"],
  [529, "Overloaded"],
])("%d %s lowers the concurrency, and loses nothing", async (status, message) => {
  let active = 0;
  const server = await serve(async () => {
    const isCrowded = ++active > 1;
    await sleep(10);
    return --active > 0 || isCrowded ? failing(status, message) : chat("yes");
  });
  const { verdicts } = await project(
    suiteFile({ provider: "openai-compatible", model: "m", baseUrl: server.url }, { samples: 3 }),
  ).json("run");
  expect(verdicts).toMatchObject({ ok: 60, transport: 0 });
});

test("a quota that is spent at the start is waited for, for over a minute", () => {
  const retries = new Retries(3, 0);
  const waits = Array.from({ length: 20 }, () => retries.delayAfter({ isRateLimit: true }, 0) ?? 0);
  expect(waits.reduce((total, wait) => total + wait)).toBeGreaterThan(65_000);
});

test("a request that is larger than the whole limit is not tried again", async () => {
  const { verdict, reply } = await ask(
    failing(429, "Request too large for m on tokens per min (TPM): Limit 30000, Requested 36278."),
  );
  expect([verdict, reply.retried, reply.isBusy]).toEqual(["transport", undefined, undefined]);
});

test.each([
  [failing(400, "Output blocked by content filtering policy")],
  [chat("", { finish: "content_filter: PROHIBITED_CONTENT" })],
])("a filter's %# is a refusal", async (reply) => {
  expect((await ask(reply)).verdict).toBe("refused");
});

const closed = (field) => ({
  type: "object",
  properties: { not: field },
  required: ["not"],
  additionalProperties: false,
});
test.each([
  [closed({ type: "string" }), true],
  [closed({ type: "array", uniqueItems: true }), false],
  [closed({ oneOf: [{ type: "string" }] }), false],
  [{ type: "array", items: { type: "string" } }, false],
])("%j is strict: %s", async (responseSchema, strict) => {
  expect(
    (await ask(chat("yes"), { params: { responseSchema } })).requests[0].body.response_format.json_schema
      .strict,
  ).toBe(strict);
});

test("a header replaces the key", async () => {
  const { requests } = await ask(
    chat("yes"),
    { provider: "azure", headers: { Authorization: "Bearer ${TOKEN}" } },
    { TOKEN: "entra" },
  );
  expect([requests[0].headers.authorization, requests[0].headers["api-key"]]).toEqual([
    "Bearer entra",
    undefined,
  ]);
});

test("a private variable reaches the user's code only where the suite lists it", async () => {
  const verdictWith = async (secrets) => {
    const folder = project({
      ...suiteFile({ module: "a.mjs" }, { size: 1, samples: 1, secrets }),
      "a.mjs": 'export default () => (process.env.GH_TOKEN ? "yes" : "no");',
    });
    folder.env.GH_TOKEN = "a-token-for-this-test";
    return (await folder.json("run")).verdicts.ok;
  };
  expect([await verdictWith([]), await verdictWith(["GH_TOKEN"])]).toEqual([0, 1]);
});

test("Responses: a reply at the cap is truncated, whatever its status", async () => {
  const body = {
    status: "completed",
    output: [{ type: "message", content: [{ text: "yes" }] }],
    usage: { output_tokens: 5 },
  };
  const verdictAt = async (maxTokens) =>
    (await ask({ body }, { provider: "openai-responses", params: { maxTokens } }, { OPENAI_API_KEY: "k" }))
      .verdict;
  expect([await verdictAt(5), await verdictAt(6)]).toEqual(["truncated", "ok"]);
});

test.each([
  ["openai", "OPENAI", "/v1", "/v1/chat/completions"],
  ["anthropic", "ANTHROPIC", "", "/v1/messages"],
])("%s goes to the address in its usual variable", async (provider, prefix, version, path) => {
  const server = await serve(() => failing(401, "no"));
  const folder = project(suiteFile({ provider, model: "m" }, { size: 1 }));
  // Were the variable ignored, the proxy would keep the request on this machine.
  Object.assign(folder.env, {
    [`${prefix}_BASE_URL`]: server.url + version,
    [`${prefix}_API_KEY`]: "k",
    HTTPS_PROXY: server.url,
  });
  await folder.cli("run");
  expect(server.requests[0].url).toBe(path);
});
