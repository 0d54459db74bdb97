import { expect, test } from "@jest/globals";
import { readFailure } from "../../packages/core/src/targets/http/failures.ts";
import { defineSuite, run } from "../../packages/core/src/index.ts";
import { dataJson } from "../support/data.ts";
import { serve } from "../support/servers.ts";
import { samplesOf } from "../support/suites.ts";

const PROVIDERS = { "openai-chat": "openai", "azure-openai": "azure", "bedrock-converse": "bedrock" };
const expectations = Object.entries(dataJson("replies/expected.json"));

async function sampleOf(file, retries) {
  const recorded = dataJson(`replies/${file}`);
  // A later request gets a final answer, so that a retry shows without the recorded delay repeating.
  const server = await serve(() =>
    server.requests.length === 1 ? recorded : { status: 400, body: { message: "enough" } },
  );
  const [folder] = file.split("/");
  const target = {
    provider: PROVIDERS[folder] ?? folder,
    model: "requested",
    baseUrl: server.url,
    apiKeyEnv: "KEY",
    retries,
  };
  const checks = [{ type: "length", max: 1e6 }];
  const suite = defineSuite({
    name: "recorded",
    samples: 1,
    prompt: { user: { text: "Hi" } },
    cases: [{ id: "a" }],
    checks,
    target,
  });
  return (await samplesOf(await run(suite, { env: { KEY: "k" } })))[0];
}

test("there are 45", () => {
  expect(expectations).toHaveLength(45);
});

test.each(expectations.filter(([, { scope }]) => scope === "run"))("%s stops the run", async (file) => {
  await expect(sampleOf(file, 1)).rejects.toMatchObject({ code: "target-rejected" });
});

test.each(expectations.filter(([, { scope }]) => scope !== "run"))("%s", async (file, expected) => {
  const { verdict, reply } = await sampleOf(file, 0);
  const {
    inputTokens = null,
    outputTokens = null,
    cachedInputTokens = 0,
    cacheWriteTokens = 0,
  } = reply.usage ?? {};
  expect({
    verdict,
    tokens: [inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens],
    model: reply.model ?? null,
    toolCalls: expected.tool_calls && reply.toolCalls.map(({ name }) => name),
    cost: expected.reported_cost_usd && reply.usage.costUsd,
    start: reply.output.slice(0, expected.text_starts.length),
  }).toEqual({
    verdict:
      expected.verdict ?? { completed: "ok", fatal: "transport" }[expected.outcome] ?? expected.outcome,
    tokens: [
      expected.input_tokens,
      expected.output_tokens,
      expected.cached_input_tokens ?? 0,
      expected.cache_write_tokens ?? 0,
    ],
    model: expected.served_model,
    toolCalls: expected.tool_calls,
    cost: expected.reported_cost_usd,
    start: expected.text_starts,
  });
});

test.each(expectations.filter(([, { scope, retry_after_ms: delay = 0 }]) => scope !== "run" && delay < 5000))(
  "%s is retried or not",
  async (file, expected) => {
    expect((await sampleOf(file, 1)).reply.retried !== undefined).toBe(expected.retry);
  },
);

test.each(expectations.filter(([, expected]) => expected.retry_after_ms))(
  "%s asks for its delay",
  (file, expected) => {
    const { status, headers, body } = dataJson(`replies/${file}`);
    expect(readFailure({ status, headers, text: "" }, body).retry.afterMs).toBe(expected.retry_after_ms);
  },
);

test("cache writes of an hour and of five minutes are priced apart", async () => {
  expect((await sampleOf("anthropic/completed-cache-write-1h-and-5m.json", 0)).reply.usage.costUsd).toBe(
    0.057555,
  );
});
