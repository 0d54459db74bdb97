import * as z from "zod";
import { valueAt } from "../../common/values.ts";
import { type Message, toolCallsOf } from "../../model/message.ts";
import { readUsage } from "../usage.ts";
import {
  type Adapter,
  ifAnySet,
  inTurns,
  maybe,
  maybeText,
  partsOf,
  splitSystem,
  toolChoiceOf,
} from "./adapter.ts";
import { claudeSchema } from "./schemas.ts";

/** The API requires a cap. This one is within every model's limit. */
const DEFAULT_MAX_TOKENS = 4096;
const TOOL_MODES = { auto: { type: "auto" }, required: { type: "any" }, none: { type: "none" } };

const replySchema = z.object({
  model: maybeText,
  stop_reason: maybeText,
  content: z.array(
    z.object({
      type: z.string(),
      text: maybeText,
      id: maybeText,
      name: maybeText,
      input: z.unknown().optional(),
    }),
  ),
  usage: maybe({ service_tier: maybeText }),
});

export const anthropic: Adapter<"anthropic"> = {
  name: "anthropic",
  baseUrl: (_, env) =>
    `${(env.ANTHROPIC_BASE_URL || "https://api.anthropic.com").replace(/(\/v1)?\/*$/, "")}/v1`,
  // The limit of 10 MB for an image counts its base64 text.
  fileLimits: { image: 7.5 },
  priceListId: "anthropic",
  stopReasons: {
    complete: "end_turn stop_sequence tool_use",
    truncated: "max_tokens model_context_window_exceeded pause_turn compaction",
    refused: "refusal",
    malformed: "schema_enforcement_failed",
  },
  keyEnv: "ANTHROPIC_API_KEY",
  path: () => "/messages",
  headers: { "anthropic-version": "2023-06-01" },
  auth: (key) => ({ "x-api-key": key }),
  body({ model, messages, params, tools, schema }) {
    const { system, chat } = splitSystem(messages);
    return {
      model,
      system,
      messages: inTurns(chat, blocksOf).map(({ isUser, blocks }) => ({
        role: isUser ? "user" : "assistant",
        content: blocks.length === 1 && blocks[0]!.type === "text" ? blocks[0]!.text : blocks,
      })),
      max_tokens: params.maxTokens ?? DEFAULT_MAX_TOKENS,
      temperature: params.temperature,
      top_p: params.topP,
      stop_sequences: params.stop,
      tools: tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
      tool_choice: toolChoiceOf(params.toolChoice, TOOL_MODES, (name) => ({ type: "tool", name })),
      output_config: ifAnySet({
        effort: params.reasoningEffort,
        format: schema && { type: "json_schema", schema: claudeSchema(schema) },
      }),
    };
  },
  read(json) {
    const { data } = replySchema.safeParse(json);
    if (!data) return undefined;
    const { usage, content } = data;
    const calls = content.filter((block) => block.type === "tool_use");
    return {
      finishReason: data.stop_reason,
      output: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      model: data.model,
      serviceTier: usage?.service_tier,
      toolCalls: toolCallsOf(
        calls.map((call) => ({ id: call.id, name: call.name ?? "", arguments: call.input })),
      ),
      native: valueAt(json, "content"),
      usage: readUsage(valueAt(json, "usage"), { vocabulary: "claude" }),
    };
  },
};

function blocksOf(message: Message): Record<string, unknown>[] {
  const { role, content, toolCallId, toolCalls = [], native } = message;
  if (Array.isArray(native)) return native as Record<string, unknown>[];
  if (role === "tool") return [{ type: "tool_result", tool_use_id: toolCallId, content }];
  return [
    ...partsOf(message).map((part) =>
      part.type === "text"
        ? part
        : {
            type: part.mediaType.startsWith("image") ? "image" : "document",
            source: { type: "base64", media_type: part.mediaType, data: part.base64 },
          },
    ),
    ...toolCalls.map(({ id, name, arguments: input }) => ({ type: "tool_use", id, name, input })),
  ];
}
