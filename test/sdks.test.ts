/** Our requests in a tool loop and with files, beside those that each provider's own SDK sends to the same server. */
import Anthropic from "@anthropic-ai/sdk";
import { jsonSchemaOutputFormat } from "@anthropic-ai/sdk/helpers/json-schema";
import { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
import { createPartFromBase64, createPartFromFunctionResponse, GoogleGenAI } from "@google/genai";
import { expect, test } from "@jest/globals";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import OpenAI, { AzureOpenAI } from "openai";
import { defineSuite, run } from "../packages/core/src/index.ts";
import { PDF, PNG } from "./support/files.ts";
import { project } from "./support/project.ts";
import { chat, serve } from "./support/servers.ts";
import { samplesOf } from "./support/suites.ts";

const TOOL = {
  name: "weather",
  description: "By city",
  parameters: { type: "object", properties: { city: { type: "string" } } },
};
const [SYSTEM, ASKED, RESULT] = ["Be brief.", "Where is this? ", '{"sky":"clear"}'];
const [IMAGE, DOCUMENT] = [PNG, PDF].map((bytes) => bytes.toString("base64"));
const CITIES = ["Oslo", "Rome"];

function chatCompletions(provider, clientFor, target = {}) {
  const calls = CITIES.map((city) => ({
    id: `call_${city}`,
    type: "function",
    function: { name: "weather", arguments: JSON.stringify({ city }) },
  }));
  const calling = chat(null, { finish: "tool_calls" }).body;
  calling.choices[0].message = {
    role: "assistant",
    content: null,
    reasoning_content: "Two cities.",
    tool_calls: calls,
  };
  return {
    target: (url) => ({ provider, baseUrl: `${url}/openai`, ...target }),
    replies: [calling, chat("Clear").body],
    async bySdk(url) {
      const content = [
        { type: "text", text: ASKED },
        { type: "image_url", image_url: { url: `data:image/png;base64,${IMAGE}` } },
        { type: "file", file: { filename: "a.pdf", file_data: `data:application/pdf;base64,${DOCUMENT}` } },
      ];
      const messages = [
        { role: "system", content: SYSTEM },
        { role: "user", content },
      ];
      const ask = () =>
        clientFor(url).chat.completions.create({
          model: "m",
          messages,
          tools: [{ type: "function", function: TOOL }],
        });
      const { message } = (await ask()).choices[0];
      messages.push(
        message,
        ...message.tool_calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: RESULT })),
      );
      await ask();
    },
  };
}

const openAiAt = (url) => new OpenAI({ apiKey: "k", baseURL: `${url}/openai` });
const APIS = {
  openai: chatCompletions("openai", openAiAt),
  "openai-compatible": chatCompletions("openai-compatible", openAiAt),
  azure: chatCompletions(
    "azure",
    (url) => new AzureOpenAI({ apiKey: "k", endpoint: url, apiVersion: "2024-10-21" }),
    { apiVersion: "2024-10-21" },
  ),
  "openai-responses": {
    target: (url) => ({
      provider: "openai-responses",
      baseUrl: `${url}/openai`,
      params: { reasoningEffort: "low" },
    }),
    replies: [
      {
        object: "response",
        status: "completed",
        output: [
          { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" },
          ...CITIES.map((city) => ({
            type: "function_call",
            id: `fc_${city}`,
            call_id: `call_${city}`,
            name: "weather",
            arguments: JSON.stringify({ city }),
          })),
        ],
      },
      {
        object: "response",
        status: "completed",
        output: [{ type: "message", content: [{ type: "output_text", text: "Clear" }] }],
      },
    ],
    async bySdk(url) {
      const content = [
        { type: "input_text", text: ASKED },
        { type: "input_image", image_url: `data:image/png;base64,${IMAGE}`, detail: "auto" },
        { type: "input_file", filename: "a.pdf", file_data: `data:application/pdf;base64,${DOCUMENT}` },
      ];
      const input = [
        { role: "system", content: SYSTEM },
        { role: "user", content },
      ];
      const settings = {
        store: false,
        include: ["reasoning.encrypted_content"],
        reasoning: { effort: "low" },
      };
      const ask = () =>
        openAiAt(url).responses.create({
          model: "m",
          input,
          tools: [{ type: "function", strict: false, ...TOOL }],
          ...settings,
        });
      const { output } = await ask();
      input.push(
        ...output,
        ...output.slice(1).map(({ call_id }) => ({ type: "function_call_output", call_id, output: RESULT })),
      );
      await ask();
    },
  },
  anthropic: {
    target: (url) => ({ provider: "anthropic", baseUrl: `${url}/v1` }),
    replies: [
      {
        stop_reason: "tool_use",
        content: [
          { type: "thinking", thinking: "Two cities.", signature: "signed" },
          { type: "redacted_thinking", data: "sealed" },
          ...CITIES.map((city) => ({
            type: "tool_use",
            id: `toolu_${city}`,
            name: "weather",
            input: { city },
          })),
        ],
      },
      { stop_reason: "end_turn", content: [{ type: "text", text: "Clear" }] },
    ],
    async bySdk(baseURL) {
      const files = [
        { type: "image", source: { type: "base64", media_type: "image/png", data: IMAGE } },
        { type: "document", source: { type: "base64", media_type: "application/pdf", data: DOCUMENT } },
      ];
      const messages = [{ role: "user", content: [{ type: "text", text: ASKED }, ...files] }];
      const tools = [{ name: TOOL.name, description: TOOL.description, input_schema: TOOL.parameters }];
      const ask = () =>
        new Anthropic({ apiKey: "k", baseURL }).messages.create({
          model: "m",
          max_tokens: 4096,
          system: SYSTEM,
          messages,
          tools,
        });
      const { content } = await ask();
      const results = content
        .slice(2)
        .map(({ id }) => ({ type: "tool_result", tool_use_id: id, content: RESULT }));
      messages.push({ role: "assistant", content }, { role: "user", content: results });
      await ask();
    },
  },
  gemini: {
    target: (url) => ({ provider: "gemini", baseUrl: `${url}/v1beta` }),
    replies: [
      CITIES.map((city, at) => ({
        functionCall: { id: `fc_${city}`, name: "weather", args: { city } },
        ...(at === 0 && { thoughtSignature: "c2lnbmVk" }),
      })),
      [{ text: "Clear" }],
    ].map((parts) => ({ candidates: [{ finishReason: "STOP", content: { role: "model", parts } }] })),
    async bySdk(baseUrl) {
      const declaration = {
        name: TOOL.name,
        description: TOOL.description,
        parametersJsonSchema: TOOL.parameters,
      };
      const config = { systemInstruction: SYSTEM, tools: [{ functionDeclarations: [declaration] }] };
      const talk = new GoogleGenAI({
        apiKey: "k",
        httpOptions: { baseUrl, apiVersion: "v1beta" },
      }).chats.create({
        model: "m",
        config,
      });
      const { functionCalls } = await talk.sendMessage({
        message: [
          ASKED,
          createPartFromBase64(IMAGE, "image/png"),
          createPartFromBase64(DOCUMENT, "application/pdf"),
        ],
      });
      await talk.sendMessage({
        message: functionCalls.map(({ id, name }) =>
          createPartFromFunctionResponse(id, name, JSON.parse(RESULT)),
        ),
      });
    },
    // The SDK sends these two even where they say nothing.
    adjust: (body) => ({
      ...body,
      generationConfig: {},
      systemInstruction: { ...body.systemInstruction, role: "user" },
    }),
  },
  bedrock: {
    target: (baseUrl) => ({ provider: "bedrock", baseUrl, params: { reasoningEffort: "low" } }),
    replies: [
      [
        "tool_use",
        { reasoningContent: { reasoningText: { text: "Two cities.", signature: "signed" } } },
        ...CITIES.map((city) => ({
          toolUse: { toolUseId: `use_${city}`, name: "weather", input: { city } },
        })),
      ],
      ["end_turn", { text: "Clear" }],
    ].map(([stopReason, ...content]) => ({
      stopReason,
      output: { message: { role: "assistant", content } },
    })),
    async bySdk(endpoint) {
      const credentials = { accessKeyId: "id", secretAccessKey: "secret" };
      const client = new BedrockRuntimeClient({
        endpoint,
        region: "us-east-1",
        credentials,
        defaultsMode: "legacy",
        requestHandler: new NodeHttpHandler(),
      });
      const files = [
        { image: { format: "png", source: { bytes: PNG } } },
        { document: { format: "pdf", name: "document 1", source: { bytes: PDF } } },
      ];
      const messages = [{ role: "user", content: [{ text: ASKED }, ...files] }];
      const toolConfig = {
        tools: [
          {
            toolSpec: {
              name: TOOL.name,
              description: TOOL.description,
              inputSchema: { json: TOOL.parameters },
            },
          },
        ],
      };
      const ask = () =>
        client.send(
          new ConverseCommand({
            modelId: "m",
            system: [{ text: SYSTEM }],
            messages,
            toolConfig,
            outputConfig: { effort: "low" },
          }),
        );
      const { message } = (await ask()).output;
      const results = message.content.slice(1).map(({ toolUse }) => ({
        toolResult: { toolUseId: toolUse.toolUseId, content: [{ text: RESULT }] },
      }));
      messages.push(message, { role: "user", content: results });
      await ask();
      client.destroy();
    },
  },
};

async function sampleFrom(target, settings) {
  const { directory } = project({ "a.png": PNG, "a.pdf": PDF });
  const cases = [{ id: "c", image: { file: "a.png" }, pdf: { file: "a.pdf" }, expected: "Clear" }];
  const suite = defineSuite(
    { name: "sdk", samples: 1, target: { model: "m", apiKeyEnv: "KEY", ...target }, cases, ...settings },
    { directory },
  );
  return (await samplesOf(await run(suite, { env: { KEY: "k" } })))[0];
}

test.each(Object.keys(APIS))("%s", async (name) => {
  const { target, replies, bySdk, adjust = (body) => body } = APIS[name];
  const server = await serve(() => ({ body: replies[(server.requests.length - 1) % 2] }));
  const prompt = {
    system: { text: SYSTEM },
    user: { text: `${ASKED}{{image}}{{pdf}}` },
    tools: { text: JSON.stringify([TOOL]) },
  };
  const sample = await sampleFrom(target(server.url), {
    prompt,
    toolResults: { weather: JSON.parse(RESULT) },
  });
  await bySdk(server.url);

  const [ours, theirs] = [server.requests.slice(0, 2), server.requests.slice(2)];
  expect(ours.map(({ url, body }) => [url, adjust(body)])).toEqual(
    theirs.map(({ url, body }) => [url, body]),
  );
  expect([sample.verdict, theirs.length]).toEqual(["ok", 2]);
  expect(JSON.stringify(sample)).not.toMatch(/sealed|signed|iVBOR|Oslo","type|_Oslo/);
});

test("a schema for Claude is adapted as its SDK adapts it", async () => {
  const item = {
    type: "object",
    properties: { at: { type: "string", format: "date", pattern: "^2" } },
    required: ["at"],
  };
  const properties = {
    score: { type: "number", description: "How good", minimum: 0, maximum: 1 },
    items: { type: "array", items: item, minItems: 2 },
  };
  const responseSchema = {
    type: "object",
    properties: { ...properties, kind: { oneOf: [{ type: "string" }, item] } },
  };
  const server = await serve(() => ({ body: APIS.anthropic.replies[1] }));
  await sampleFrom(
    { ...APIS.anthropic.target(server.url), params: { responseSchema } },
    { prompt: { user: { text: "Hi" } } },
  );
  expect(server.requests[0].body.output_config.format.schema).toEqual(
    jsonSchemaOutputFormat(responseSchema).schema,
  );
});
