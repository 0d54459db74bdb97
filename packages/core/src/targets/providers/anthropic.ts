import * as z from "zod";
import { toolCallsOf } from "../../model/message.ts";
import {
  type Adapter,
  ifAnySet,
  maybe,
  maybeCount,
  maybeText,
  splitSystem,
  toolChoiceOf,
} from "./adapter.ts";

/** The API requires a cap. This one is within every model's limit. */
const DEFAULT_MAX_TOKENS = 4096;
const TOOL_MODES = { auto: { type: "auto" }, required: { type: "any" }, none: { type: "none" } };

const replySchema = z.object({
  model: maybeText,
  stop_reason: maybeText,
  content: z.array(
    z.object({ type: z.string(), text: maybeText, name: maybeText, input: z.unknown().optional() }),
  ),
  usage: maybe({
    input_tokens: z.number(),
    output_tokens: maybeCount,
    cache_read_input_tokens: maybeCount,
    cache_creation_input_tokens: maybeCount,
    cache_creation: maybe({ ephemeral_1h_input_tokens: maybeCount }),
    service_tier: maybeText,
  }),
});

export const anthropic: Adapter<"anthropic"> = {
  name: "anthropic",
  baseUrl: () => "https://api.anthropic.com/v1",
  priceListId: "anthropic",
  stopReasons: {
    complete: "end_turn stop_sequence tool_use",
    truncated: "max_tokens model_context_window_exceeded pause_turn compaction",
    refused: "refusal",
    malformed: "schema_enforcement_failed",
  },
  keyEnv: "ANTHROPIC_API_KEY",
  path: () => "/messages",
  auth: (key) => ({ "x-api-key": key, "anthropic-version": "2023-06-01" }),
  body({ model, messages, params, tools, schema }) {
    const { system, chat } = splitSystem(messages);
    return {
      model,
      system,
      messages: chat,
      max_tokens: params.maxTokens ?? DEFAULT_MAX_TOKENS,
      temperature: params.temperature,
      top_p: params.topP,
      stop_sequences: params.stop,
      tools: tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
      tool_choice: toolChoiceOf(params.toolChoice, TOOL_MODES, (name) => ({ type: "tool", name })),
      output_config: ifAnySet({
        effort: params.reasoningEffort,
        format: schema && { type: "json_schema", schema },
      }),
    };
  },
  read(json) {
    const { data } = replySchema.safeParse(json);
    if (!data) return undefined;
    const { usage, content } = data;
    const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = usage ?? {};
    const calls = content.filter((block) => block.type === "tool_use");
    return {
      finishReason: data.stop_reason,
      output: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      model: data.model,
      serviceTier: usage?.service_tier,
      toolCalls: toolCallsOf(calls.map((call) => ({ name: call.name ?? "", arguments: call.input }))),
      usage: {
        inputTokens: usage ? usage.input_tokens + read + written : undefined,
        outputTokens: usage?.output_tokens,
        cachedInputTokens: read,
        cacheWriteTokens: written,
        cacheWrite1hTokens: usage?.cache_creation?.ephemeral_1h_input_tokens,
      },
    };
  },
};
