/** Amazon Bedrock's Converse API. */
import * as z from "zod";
import { unique, valueAt } from "../../common/values.ts";
import { type Message, type Tool, toolCallsOf } from "../../model/message.ts";
import { requireEnv } from "../secrets.ts";
import type { Environment } from "../target.ts";
import { readUsage } from "../usage.ts";
import {
  type Adapter,
  bearer,
  ifAnySet,
  inTurns,
  maybe,
  maybeText,
  type ModelAddress,
  partsOf,
  portable,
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
    const offered = offeredTools(tools, chat, params.toolChoice);
    // Each document in a request needs a name of its own, and few characters are allowed in it.
    let documents = 0;
    const nextName = (): string => `document ${++documents}`;
    return {
      system: system && [{ text: system }],
      messages: inTurns(chat, (message) => blocksOf(message, nextName)).map(({ isUser, blocks }) => ({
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
        tools: offered.map(portable).map(({ parameters, ...tool }) => ({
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
    const blocks = data.output?.message?.content ?? [];
    const calls = blocks.flatMap((block) => block.toolUse ?? []);
    return {
      finishReason: data.stopReason,
      output: blocks.map((block) => block.text ?? "").join(""),
      toolCalls: toolCallsOf(calls.map(({ toolUseId: id, name, input }) => ({ id, name, arguments: input }))),
      native: valueAt(json, "output.message.content"),
      usage: readUsage(valueAt(json, "usage"), { vocabulary: "claude" }),
    };
  },
};

/**
 * Converse has no mode that forbids tools, so they are left out instead. But it refuses a history with tool calls
 * unless some tools are declared, so those that were called then stand in for a suite that declares none.
 */
function offeredTools(
  tools: Tool[] | undefined,
  chat: readonly Message[],
  choice: string | undefined,
): Tool[] | undefined {
  const called = unique(chat.flatMap(({ toolCalls = [] }) => toolCalls.map(({ name }) => name)));
  if (called.length === 0) return choice === "none" ? undefined : tools;
  return tools ?? called.map((name) => ({ name, parameters: { type: "object" } }));
}

function blocksOf(message: Message, nextName: () => string): unknown[] {
  const { role, content, toolCallId, toolCalls = [], native } = message;
  if (Array.isArray(native)) return native;
  if (role === "tool") return [{ toolResult: { toolUseId: toolCallId, content: [{ text: content }] } }];
  const parts = partsOf(message).map((part) => {
    if (part.type === "text") return { text: part.text };
    const file = { format: part.mediaType.split("/")[1], source: { bytes: part.base64 } };
    return part.mediaType.startsWith("image") ? { image: file } : { document: { ...file, name: nextName() } };
  });
  // Converse refuses a document that has no text beside it.
  const needsText = parts.some((part) => "document" in part) && !parts.some((part) => "text" in part);
  return [
    ...parts,
    ...(needsText ? [{ text: "The document is attached." }] : []),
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
