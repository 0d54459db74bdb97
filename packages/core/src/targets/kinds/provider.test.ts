import { describe, expect, test } from "@jest/globals";
import { chat, serve } from "../../../../../test/support/servers.ts";
import { graded } from "../../../../../test/support/suites.ts";

const KEY = "key-0123456789abcdef";
const TOOLS = [
  { type: "function", function: { name: "find", description: "Finds.", parameters: { type: "object" } } },
];
const SCHEMA = { type: "object", additionalProperties: false };
const HISTORY = [
  { role: "user", content: "Hi" },
  { role: "assistant", content: "Hello" },
];

/** Each API's own shape of a reply, and where its parts of a request belong. */
const APIS = {
  openai: {
    keyEnv: "OPENAI_API_KEY",
    reply: chat("yes").body,
    url: "/v1/chat/completions",
    headers: { authorization: `Bearer ${KEY}` },
    bare: ["model", "messages"],
    body: {
      messages: [{ role: "system", content: "Rules" }, ...HISTORY, { role: "user", content: "Ask" }],
      max_completion_tokens: 50,
      tools: TOOLS,
      tool_choice: { type: "function", function: { name: "find" } },
      response_format: { type: "json_schema", json_schema: { schema: SCHEMA, strict: true } },
    },
  },
  azure: {
    keyEnv: "AZURE_OPENAI_API_KEY",
    reply: chat("yes").body,
    url: "/v1/chat/completions",
    headers: { "api-key": KEY },
    bare: ["model", "messages"],
    body: { max_completion_tokens: 50 },
  },
  "openai-responses": {
    keyEnv: "OPENAI_API_KEY",
    reply: {
      status: "completed",
      error: null,
      output: [
        { type: "reasoning", summary: [] },
        { type: "message", phase: "commentary", content: [{ type: "output_text", text: "Let me see." }] },
        { type: "message", phase: "final_answer", content: [{ type: "output_text", text: "yes" }] },
      ],
    },
    url: "/v1/responses",
    headers: { authorization: `Bearer ${KEY}` },
    bare: ["model", "input", "store"],
    body: {
      store: false,
      max_output_tokens: 50,
      tools: [{ type: "function", name: "find" }],
      text: { format: { type: "json_schema", schema: SCHEMA } },
    },
  },
  anthropic: {
    keyEnv: "ANTHROPIC_API_KEY",
    reply: {
      content: [
        { type: "thinking", thinking: "no" },
        { type: "text", text: "yes" },
      ],
      stop_reason: "end_turn",
    },
    url: "/v1/messages",
    headers: { "x-api-key": KEY, "anthropic-version": "2023-06-01" },
    bare: ["model", "messages", "max_tokens"],
    body: {
      system: "Rules",
      messages: [...HISTORY, { role: "user", content: "Ask" }],
      max_tokens: 50,
      tools: [{ name: "find", input_schema: { type: "object" } }],
      tool_choice: { type: "tool", name: "find" },
      output_config: { format: { schema: SCHEMA } },
    },
  },
  gemini: {
    keyEnv: "GEMINI_API_KEY",
    reply: {
      candidates: [
        {
          content: { role: "model", parts: [{ text: "no", thought: true }, { text: "yes" }] },
          finishReason: "STOP",
        },
      ],
    },
    url: "/v1/models/m%3A1:generateContent",
    headers: { "x-goog-api-key": KEY },
    bare: ["contents"],
    body: {
      systemInstruction: { parts: [{ text: "Rules" }] },
      contents: [{ role: "user" }, { role: "model", parts: [{ text: "Hello" }] }, { role: "user" }],
      tools: [{ functionDeclarations: [{ name: "find" }] }],
      generationConfig: { maxOutputTokens: 50, responseJsonSchema: SCHEMA, topK: 3 },
    },
  },
  bedrock: {
    keyEnv: "AWS_BEARER_TOKEN_BEDROCK",
    reply: {
      output: { message: { role: "assistant", content: [{ reasoningContent: {} }, { text: "yes" }] } },
      stopReason: "end_turn",
    },
    url: "/v1/model/m%3A1/converse",
    headers: { authorization: `Bearer ${KEY}` },
    bare: ["messages"],
    body: {
      system: [{ text: "Rules" }],
      inferenceConfig: { maxTokens: 50 },
      toolConfig: { tools: [{ toolSpec: { name: "find" } }], toolChoice: { tool: { name: "find" } } },
    },
  },
};

async function ask(provider, reply, { target, prompt, item, env } = {}) {
  const server = await serve(() => ({ body: reply }));
  const settings = {
    target: { provider, model: "m:1", baseUrl: `${server.url}/v1/`, ...target },
    prompt: { user: { text: "Ask" }, ...prompt },
  };
  const sample = await graded("", settings, item, { env: env ?? { [APIS[provider]?.keyEnv]: KEY } });
  return { sample, request: server.requests[0], requests: server.requests };
}

describe.each(Object.entries(APIS))("%s", (provider, api) => {
  test("gets the system text, history, tools and schema in its own words", async () => {
    const params = {
      maxTokens: 50,
      toolChoice: "find",
      responseSchema: SCHEMA,
      extra: { generationConfig: { topK: 3 } },
    };
    const prompt = { system: { text: "Rules" }, tools: { text: JSON.stringify(TOOLS) } };
    const { sample, request } = await ask(provider, api.reply, {
      target: { params },
      prompt,
      item: { messages: HISTORY },
    });
    expect(request).toMatchObject({ url: api.url, headers: api.headers, body: api.body });
    expect(sample.verdict).toBe("ok");
  });

  test("gets nothing that the user did not set", async () => {
    expect(Object.keys((await ask(provider, api.reply)).request.body)).toEqual(api.bare);
  });

  test("never passes an unknown stop reason", async () => {
    const odd = JSON.parse(
      JSON.stringify(api.reply).replace(/"(stop|completed|end_turn|STOP)"/, '"brand_new"'),
    );
    expect((await ask(provider, odd)).sample).toMatchObject({
      verdict: "transport",
      reply: { finishReason: "brand_new", output: "yes" },
    });
  });

  test("is not called without its key", async () => {
    await expect(ask(provider, api.reply, { env: {} })).rejects.toMatchObject({
      code: "missing-key",
      message: expect.stringMatching(api.keyEnv),
    });
  });
});

test("openai-compatible sends only a key that the suite names", async () => {
  const env = { OPENAI_API_KEY: "not-for-this-server", MINE: KEY };
  expect(
    (await ask("openai-compatible", chat("yes").body, { env })).request.headers.authorization,
  ).toBeUndefined();
  const { request } = await ask("openai-compatible", chat("yes").body, {
    env,
    target: { apiKeyEnv: "MINE", params: { maxTokens: 9 } },
  });
  expect(request).toMatchObject({ headers: { authorization: `Bearer ${KEY}` }, body: { max_tokens: 9 } });
});

test("bedrock signs with AWS credentials", async () => {
  const env = {
    AWS_ACCESS_KEY_ID: "AKIDEXAMPLE",
    AWS_SECRET_ACCESS_KEY: KEY,
    AWS_SESSION_TOKEN: "session",
    AWS_REGION: "eu-west-1",
  };
  const { headers } = (await ask("bedrock", APIS.bedrock.reply, { env })).request;
  expect(headers.authorization).toMatch(
    /^AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE\/\d{8}\/eu-west-1\/bedrock\/aws4_request, .*Signature=[0-9a-f]{64}$/,
  );
  expect(headers["x-amz-security-token"]).toBe("session");
});

test("scripted turns get live replies between them, and checks see the transcript", async () => {
  const item = {
    turns: ["And then?"],
    checks: [{ type: "equals", on: "transcript.2.content", value: "And then?" }],
  };
  const { sample, requests } = await ask("openai", chat("yes").body, { item });
  expect(requests[1].body.messages.map(({ content }) => content)).toEqual(["Ask", "yes", "And then?"]);
  expect(sample).toMatchObject({ verdict: "ok", earlier: [{ output: "yes" }] });
});

describe("cost", () => {
  const usage = {
    prompt_tokens: 1_000_000,
    completion_tokens: 1_000_000,
    total_tokens: 2_000_000,
    prompt_tokens_details: { cached_tokens: 500_000 },
  };
  const costOf = async (model, target) =>
    (await ask("openai", chat("yes", { model, usage }).body, { target })).sample.reply.usage.costUsd;

  test("comes from the price list, or from the suite, and is otherwise unknown", async () => {
    expect(await costOf("gpt-4o-mini-2024-07-18")).toBeCloseTo(0.075 + 0.0375 + 0.6);
    expect(await costOf("unheard-of", { price: { input: 2, cacheRead: 1, output: 10 } })).toBe(11.5);
    expect(await costOf("unheard-of")).toBeUndefined();
  });
});

describe("servers that copy OpenAI", () => {
  const ask = async (server, target = {}) => {
    const settings = {
      target: { provider: "openai-compatible", model: "m", baseUrl: server.url, ...target },
      prompt: { user: { text: "Ask" } },
    };
    return (await graded("", settings)).reply;
  };

  test("strict mode is asked for only with a schema that it takes", async () => {
    const server = await serve(() => chat("yes"));
    const closed = (properties, required) => ({ ...SCHEMA, properties, required });
    for (const responseSchema of [
      closed({ a: SCHEMA }, ["a"]),
      closed({ a: {} }, []),
      closed({ a: { type: "object" } }, ["a"]),
    ]) {
      await ask(server, { params: { responseSchema } });
    }
    expect(server.requests.map(({ body }) => body.response_format.json_schema.strict)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("a gateway's cost includes what the user's own key was charged", async () => {
    const usage = {
      prompt_tokens: 1,
      completion_tokens: 1,
      cost: 0,
      is_byok: true,
      cost_details: { upstream_inference_cost: 0.036 },
    };
    const server = await serve(() => ({ body: { ...chat("yes").body, usage } }));
    expect((await ask(server)).usage.costUsd).toBe(0.036);
  });

  test("a query and credentials in baseUrl are sent, and not stored", async () => {
    const server = await serve(({ headers }) => chat(headers.authorization));
    const reply = await ask(server, {
      baseUrl: `${server.url.replace("//", "//me:pw123456@")}/v1/?api-version=2`,
    });
    expect([server.requests[0].url, reply.output]).toEqual([
      "/v1/chat/completions?api-version=2",
      "Basic [redacted]",
    ]);
  });
});
