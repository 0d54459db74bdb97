/** Chat Completions: OpenAI, Azure, and the many servers that copy it. */
import * as z from "zod";
import { dataUrlOf } from "../../common/attachment.ts";
import { asText, isRecord, valueAt } from "../../common/values.ts";
import { type Message, toolCallsOf } from "../../model/message.ts";
import { readUsage } from "../usage.ts";
import {
  type Adapter,
  type ApiReply,
  bearer,
  type Call,
  maybe,
  maybeText,
  OPENAI_TOOL_MODES,
  portable,
  toolChoiceOf,
} from "./adapter.ts";
import { openAiSchema } from "./schemas.ts";

const replySchema = z.object({
  model: maybeText,
  system_fingerprint: maybeText,
  service_tier: maybeText,
  choices: z.array(
    z.object({
      finish_reason: maybeText,
      message: maybe({
        content: z.union([z.string(), z.array(z.object({ text: maybeText }))]).nullish(),
        refusal: maybeText,
        tool_calls: z
          .array(
            z.object({ id: maybeText, function: z.object({ name: z.string(), arguments: z.unknown() }) }),
          )
          .nullish(),
      }),
    }),
  ),
});

function body({ model, messages, params, tools, schema }: Call, capKey: string): Record<string, unknown> {
  return {
    model,
    messages: messages.map(chatMessage),
    temperature: params.temperature,
    top_p: params.topP,
    [capKey]: params.maxTokens,
    seed: params.seed,
    stop: params.stop,
    reasoning_effort: params.reasoningEffort,
    tools: tools?.map((tool) => ({ type: "function", function: portable(tool) })),
    tool_choice: toolChoiceOf(params.toolChoice, OPENAI_TOOL_MODES, (name) => ({
      type: "function",
      function: { name },
    })),
    response_format: schema && { type: "json_schema", json_schema: openAiSchema(schema) },
  };
}

function chatMessage({ role, content, parts, toolCalls, toolCallId, native }: Message): unknown {
  if (!parts && !toolCalls && !toolCallId) return { role, content };
  // Servers want their own additions back, such as reasoning and its signatures.
  const {
    tool_calls: sent,
    refusal: _refusal,
    annotations: _annotations,
    ...own
  } = isRecord(native) ? native : ({} as Record<string, unknown>);
  const filled = parts?.map((part) => {
    if (part.type === "text") return part;
    return part.mediaType.startsWith("image")
      ? { type: "image_url", image_url: { url: dataUrlOf(part) } }
      : { type: "file", file: { filename: part.name, file_data: dataUrlOf(part) } };
  });
  return {
    content: filled ?? (content || (toolCalls ? null : "")),
    ...own,
    role,
    tool_call_id: toolCallId,
    tool_calls: toolCalls?.map(({ id, name, arguments: given }, index) => ({
      type: "function",
      function: { name, arguments: asText(given) },
      ...(valueAt(sent, String(index)) as object),
      id,
    })),
  };
}

function read(json: unknown): ApiReply | undefined {
  const { data } = replySchema.safeParse(json);
  const choice = data?.choices[0];
  if (!data || !choice) return undefined;
  const { content, refusal, tool_calls } = choice.message ?? {};
  const text = Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : content;
  return {
    finish: refusal ? "refused" : undefined,
    finishReason: choice.finish_reason,
    output: text || refusal || "",
    model: data.model,
    fingerprint: data.system_fingerprint,
    serviceTier: data.service_tier,
    usage: readUsage(valueAt(json, "usage"), { vocabulary: "chat" }),
    toolCalls: toolCallsOf(tool_calls?.map((call) => ({ id: call.id, ...call.function })) ?? []),
    native: valueAt(json, "choices.0.message"),
  };
}

export const openAiCompatible: Adapter<"openai-compatible"> = {
  name: "openai-compatible",
  stopReasons: {
    complete: "stop tool_calls function_call eos eos_token",
    truncated: "length model_length repetition",
    refused: "content_filter",
  },
  path: () => "/chat/completions",
  auth: bearer,
  // Ollama ignores max_completion_tokens and would run uncapped.
  body: (call) => body(call, "max_tokens"),
  read,
};

export const openAi: Adapter<"openai"> = {
  ...openAiCompatible,
  name: "openai",
  priceListId: "openai",
  baseUrl: (_, env) => env.OPENAI_BASE_URL || "https://api.openai.com/v1",
  keyEnv: "OPENAI_API_KEY",
  body: (call) => body(call, "max_completion_tokens"),
};

export const azure: Adapter<"azure"> = {
  ...openAi,
  name: "azure",
  priceListId: "azure",
  baseUrl: undefined,
  keyEnv: "AZURE_OPENAI_API_KEY",
  path: ({ model, apiVersion }) =>
    apiVersion
      ? `/deployments/${encodeURIComponent(model)}/chat/completions?api-version=${encodeURIComponent(apiVersion)}`
      : "/chat/completions",
  auth: (key) => ({ "api-key": key }),
};
