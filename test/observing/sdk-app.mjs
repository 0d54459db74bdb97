// An app on each SDK. It returns bare text, and knows nothing of stillgood.
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
} from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI } from "@google/genai";
import { ChatOpenAI } from "@langchain/openai";
import { generateText, streamText } from "ai";
import OpenAI from "openai";
import * as undici from "undici";

const { MODEL_URL: url, BEDROCK_URL: endpoint } = process.env;
const [apiKey, baseURL, model] = ["sk-test-0123456789abcdef", `${url}/v1`, "asked"];
const openai = new OpenAI({ apiKey, baseURL });
const viaUndici = new OpenAI({ apiKey, baseURL, fetch: undici.fetch });
const anthropic = new Anthropic({ apiKey, baseURL: url });
const gemini = new GoogleGenAI({ apiKey, httpOptions: { baseUrl: url } });
const aiModel = createOpenAI({ apiKey, baseURL })(model);
const langChain = new ChatOpenAI({ apiKey, model, configuration: { baseURL } });
const credentials = { accessKeyId: "id", secretAccessKey: apiKey };
const bedrock = new BedrockRuntimeClient({ region: "us-east-1", endpoint, credentials });

const asUser = (content) => [{ role: "user", content }];
const joined = async (stream, textOf) =>
  (await Array.fromAsync(await stream, (piece) => textOf(piece) ?? "")).join("");
const converse = (text) => ({ modelId: "served:0", messages: asUser([{ text }]) });

const APPS = {
  openai: async (q) =>
    (await openai.chat.completions.create({ model, messages: asUser(q) })).choices[0].message.content,
  "openai, streamed": (q) =>
    joined(
      openai.chat.completions.create({
        model,
        messages: asUser(q),
        stream: true,
        stream_options: { include_usage: true },
      }),
      ({ choices }) => choices[0]?.delta.content,
    ),
  responses: async (input) => (await openai.responses.create({ model, input })).output_text,
  "responses, streamed": (input) =>
    joined(openai.responses.create({ model, input, stream: true }), ({ delta }) => delta),
  anthropic: async (q) =>
    (await anthropic.messages.create({ model, max_tokens: 9, messages: asUser(q) })).content[0].text,
  "anthropic, streamed": (q) =>
    anthropic.messages.stream({ model, max_tokens: 9, messages: asUser(q) }).finalText(),
  gemini: async (contents) => (await gemini.models.generateContent({ model, contents })).text,
  "gemini, streamed": (contents) =>
    joined(gemini.models.generateContentStream({ model, contents }), ({ text }) => text),
  ai: async (prompt) => (await generateText({ model: aiModel, prompt })).text,
  "ai, streamed": (prompt) => joined(streamText({ model: aiModel, prompt }).textStream, (text) => text),
  langchain: async (q) => (await langChain.invoke(q)).text,
  "langchain, streamed": (q) => joined(langChain.stream(q), ({ text }) => text),
  bedrock: async (q) => (await bedrock.send(new ConverseCommand(converse(q)))).output.message.content[0].text,
  "bedrock, streamed": async (q) =>
    joined(
      (await bedrock.send(new ConverseStreamCommand(converse(q)))).stream,
      (event) => event.contentBlockDelta?.delta.text,
    ),
  undici: async (input) => (await viaUndici.responses.create({ model, input })).output_text,
  "undici, streamed": (input) =>
    joined(viaUndici.responses.create({ model, input, stream: true }), ({ delta }) => delta),
  async "node:http"(q) {
    const response = await new Promise((resolve) => {
      const sending = request(
        `${baseURL}/chat/completions`,
        { method: "POST", headers: { "x-gzip": "1" } },
        resolve,
      );
      sending.write(`{"model":"${model}",`);
      sending.end(`"messages":${JSON.stringify(asUser(q))}}`);
    });
    return (await json(response.pipe(createGunzip()))).choices[0].message.content;
  },
  async "a Request"(q) {
    const address = `${baseURL}/chat/completions`;
    const body = JSON.stringify({ model, messages: asUser(q) });
    const response = (await fetch(new Request(address, { method: "POST", body }))).clone();
    return response.url === address && response.ok
      ? (await response.json()).choices[0].message.content
      : "changed";
  },
};

export default ({ vars }) => APPS[vars.sdk](vars.question);
