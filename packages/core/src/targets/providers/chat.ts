/** Chat Completions: OpenAI, Azure, and the many servers that copy it. */
import * as z from "zod";
import { dataUrlOf } from "../../common/attachment.ts";
import { asText, isRecord, valueAt } from "../../common/values.ts";
import { type Message, toolCallsOf } from "../../model/message.ts";
import type { Usage } from "../../model/reply.ts";
import {
  type Adapter,
  type ApiReply,
  bearer,
  type Call,
  maybe,
  maybeCount,
  maybeText,
  OPENAI_TOOL_MODES,
  toolChoiceOf,
} from "./adapter.ts";
import { openAiSchema } from "./schemas.ts";

const usageSchema = z.object({
  prompt_tokens: maybeCount,
  completion_tokens: maybeCount,
  total_tokens: maybeCount,
  prompt_tokens_details: maybe({ cached_tokens: maybeCount, cache_write_tokens: maybeCount }),
  prompt_cache_hit_tokens: maybeCount,
  cost: maybeCount,
  is_byok: z.boolean().optional().catch(undefined),
  cost_details: maybe({ upstream_inference_cost: maybeCount }),
  cost_in_usd_ticks: maybeCount,
});

const replySchema = z.object({
  model: maybeText,
  system_fingerprint: maybeText,
  service_tier: maybeText,
  usage: usageSchema.nullish(),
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
    tools: tools?.map((tool) => ({ type: "function", function: tool })),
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
    usage: data.usage ? readUsage(data.usage) : undefined,
    toolCalls: toolCallsOf(tool_calls?.map((call) => ({ id: call.id, ...call.function })) ?? []),
    native: valueAt(json, "choices.0.message"),
  };
}

function readUsage(usage: z.output<typeof usageSchema>): Usage {
  const { prompt_tokens: prompt, completion_tokens: completion, total_tokens: total = 0 } = usage;
  const cached = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0;
  return {
    // Some servers leave cached tokens out of the prompt's count, and some leave reasoning out of the completion's.
    inputTokens: prompt !== undefined && cached > prompt ? prompt + cached : prompt,
    outputTokens: completion === undefined ? undefined : Math.max(completion, total - (prompt ?? total)),
    cachedInputTokens: cached || undefined,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens || undefined,
    costUsd: statedCost(usage),
  };
}

function statedCost({
  cost,
  is_byok,
  cost_details,
  cost_in_usd_ticks: ticks,
}: z.output<typeof usageSchema>): number | undefined {
  if (!is_byok) return cost ?? (ticks === undefined ? undefined : ticks / 1e10);
  // With the user's own key at the provider, OpenRouter's `cost` is only its fee.
  const upstream = cost_details?.upstream_inference_cost;
  return upstream === undefined ? undefined : upstream + (cost ?? 0);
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
