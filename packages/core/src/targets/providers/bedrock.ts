/** Amazon Bedrock's Converse API. */
import * as z from "zod";
import { valueAt } from "../../common/values.ts";
import { type Message, toolCallsOf } from "../../model/message.ts";
import { requireEnv } from "../secrets.ts";
import type { Environment } from "../target.ts";
import {
  type Adapter,
  bearer,
  ifAnySet,
  inTurns,
  maybe,
  maybeCount,
  maybeText,
  type ModelAddress,
  partsOf,
  type Signer,
  splitSystem,
  toolChoiceOf,
} from "./adapter.ts";
import { claudeSchema } from "./schemas.ts";

const TOOL_MODES = { auto: { auto: {} }, required: { any: {} }, none: undefined };

const blockSchema = z.object({
  text: maybeText,
  toolUse: maybe({ toolUseId: maybeText, name: z.string(), input: z.unknown() }),
});
const replySchema = z.object({
  stopReason: z.string(),
  output: maybe({ message: maybe({ content: z.array(blockSchema) }) }),
  usage: maybe({
    inputTokens: z.number(),
    outputTokens: maybeCount,
    cacheReadInputTokens: maybeCount,
    cacheWriteInputTokens: maybeCount,
    cacheDetails: z.array(z.object({ ttl: maybeText, inputTokens: maybeCount })).nullish(),
  }),
});

export const bedrock: Adapter<"bedrock"> = {
  name: "bedrock",
  baseUrl: (address, env) =>
    env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME || `https://bedrock-runtime.${regionOf(address, env)}.amazonaws.com`,
  fileLimits: { image: 3.75, application: 4.5 },
  signer: awsSigner,
  priceListId: "aws",
  stopReasons: {
    complete: "end_turn stop_sequence tool_use",
    truncated: "max_tokens model_context_window_exceeded",
    refused: "guardrail_intervened content_filtered",
    malformed: "malformed_model_output malformed_tool_use",
  },
  keyEnv: "AWS_BEARER_TOKEN_BEDROCK",
  path: ({ model }) => `/model/${encodeURIComponent(model)}/converse`,
  auth: bearer,
  body({ messages, params, tools, schema }) {
    const { system, chat } = splitSystem(messages);
    // Converse has no mode that forbids tools, so they are left out instead.
    const offered = params.toolChoice === "none" ? undefined : tools;
    return {
      system: system && [{ text: system }],
      messages: inTurns(chat, blocksOf).map(({ isUser, blocks }) => ({
        role: isUser ? "user" : "assistant",
        content: blocks,
      })),
      inferenceConfig: ifAnySet({
        maxTokens: params.maxTokens,
        temperature: params.temperature,
        topP: params.topP,
        stopSequences: params.stop,
      }),
      toolConfig: offered && {
        tools: offered.map(({ parameters, ...tool }) => ({
          toolSpec: { ...tool, inputSchema: { json: parameters } },
        })),
        toolChoice: toolChoiceOf(params.toolChoice, TOOL_MODES, (name) => ({ tool: { name } })),
      },
      outputConfig: ifAnySet({
        effort: params.reasoningEffort,
        textFormat: schema && {
          type: "json_schema",
          structure: { jsonSchema: { name: "reply", schema: JSON.stringify(claudeSchema(schema)) } },
        },
      }),
    };
  },
  read(json) {
    const { data } = replySchema.safeParse(json);
    if (!data) return undefined;
    const { usage } = data;
    const { cacheReadInputTokens: read = 0, cacheWriteInputTokens: written = 0 } = usage ?? {};
    const blocks = data.output?.message?.content ?? [];
    const calls = blocks.flatMap((block) => block.toolUse ?? []);
    return {
      finishReason: data.stopReason,
      output: blocks.map((block) => block.text ?? "").join(""),
      toolCalls: toolCallsOf(calls.map(({ toolUseId: id, name, input }) => ({ id, name, arguments: input }))),
      native: valueAt(json, "output.message.content"),
      usage: {
        inputTokens: usage ? usage.inputTokens + read + written : undefined,
        outputTokens: usage?.outputTokens,
        cachedInputTokens: read,
        cacheWriteTokens: written,
        cacheWrite1hTokens: usage?.cacheDetails?.find(({ ttl }) => ttl === "1h")?.inputTokens,
      },
    };
  },
};

function blocksOf(message: Message): unknown[] {
  const { role, content, toolCallId, toolCalls = [], native } = message;
  if (Array.isArray(native)) return native;
  if (role === "tool") return [{ toolResult: { toolUseId: toolCallId, content: [{ text: content }] } }];
  return [
    ...partsOf(message).map((part, index) => {
      if (part.type === "text") return { text: part.text };
      const file = { format: part.mediaType.split("/")[1], source: { bytes: part.base64 } };
      // A document's name may hold few characters, and must differ from the others'.
      return part.mediaType.startsWith("image")
        ? { image: file }
        : { document: { ...file, name: `document ${index + 1}` } };
    }),
    ...toolCalls.map(({ id, name, arguments: input }) => ({ toolUse: { toolUseId: id, name, input } })),
  ];
}

function regionOf({ baseUrl = "", region }: ModelAddress, env: Environment): string {
  const inUrl = /bedrock-runtime[\w-]*\.([\w-]+)\./.exec(baseUrl)?.[1];
  return region ?? inUrl ?? (env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1");
}

/** Requests are signed where there is no bearer token but there are AWS credentials. */
function awsSigner(address: ModelAddress, env: Environment): Signer | undefined {
  if (address.apiKeyEnv || env.AWS_BEARER_TOKEN_BEDROCK || !env.AWS_ACCESS_KEY_ID) return undefined;
  return {
    keyEnv: "AWS_SECRET_ACCESS_KEY",
    open() {
      const credentials = {
        accessKeyId: requireEnv(env, "AWS_ACCESS_KEY_ID"),
        secretAccessKey: requireEnv(env, "AWS_SECRET_ACCESS_KEY"),
        sessionToken: env.AWS_SESSION_TOKEN || undefined,
        region: regionOf(address, env),
        service: "bedrock",
        cache: new Map<string, ArrayBuffer>(),
      };
      return async (request) => {
        const { AwsV4Signer } = await import("aws4fetch");
        const { headers } = await new AwsV4Signer({ ...request, ...credentials }).sign();
        return { ...request, headers: Object.fromEntries(headers) };
      };
    },
  };
}
