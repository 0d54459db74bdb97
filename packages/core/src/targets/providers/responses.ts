/** OpenAI's Responses API. */
import * as z from "zod";
import { toolCallsOf } from "../../model/message.ts";
import {
  type Adapter,
  maybe,
  maybeCount,
  maybeText,
  OPENAI_TOOL_MODES,
  openAiSchema,
  toolChoiceOf,
} from "./adapter.ts";
import { openAi } from "./chat.ts";

const replySchema = z.object({
  model: maybeText,
  status: z.string(),
  service_tier: maybeText,
  incomplete_details: maybe({ reason: maybeText }),
  output: z.array(
    z.object({
      type: z.string(),
      phase: maybeText,
      name: maybeText,
      arguments: maybeText,
      content: z.array(z.object({ text: maybeText, refusal: maybeText })).nullish(),
    }),
  ),
  usage: maybe({
    input_tokens: maybeCount,
    output_tokens: maybeCount,
    input_tokens_details: maybe({ cached_tokens: maybeCount, cache_write_tokens: maybeCount }),
  }),
});

export const responses: Adapter<"openai-responses"> = {
  ...openAi,
  name: "openai-responses",
  stopReasons: {
    complete: "completed",
    truncated: "max_output_tokens max_messages reasoning_deadline_exceeded steered",
    refused: "content_filter",
  },
  path: () => "/responses",
  body: ({ model, messages, params, tools, schema }) => ({
    model,
    input: messages,
    // The API would otherwise keep every test reply on its servers.
    store: false,
    temperature: params.temperature,
    top_p: params.topP,
    max_output_tokens: params.maxTokens,
    reasoning: params.reasoningEffort && { effort: params.reasoningEffort },
    tools: tools?.map((tool) => ({ type: "function", strict: false, ...tool })),
    tool_choice: toolChoiceOf(params.toolChoice, OPENAI_TOOL_MODES, (name) => ({ type: "function", name })),
    text: schema && { format: { type: "json_schema", ...openAiSchema(schema) } },
  }),
  read(json) {
    const { data } = replySchema.safeParse(json);
    if (!data) return undefined;
    const messages = data.output.filter((item) => item.type === "message" && item.phase !== "commentary");
    const parts = messages.flatMap((item) => item.content ?? []);
    const calls = data.output.filter((item) => item.type === "function_call");
    return {
      finish: parts.some((part) => part.refusal !== undefined) ? "refused" : undefined,
      finishReason: data.incomplete_details?.reason ?? data.status,
      output: parts.map((part) => part.text ?? part.refusal ?? "").join(""),
      model: data.model,
      serviceTier: data.service_tier,
      toolCalls: toolCallsOf(calls.map((call) => ({ name: call.name ?? "", arguments: call.arguments }))),
      usage: {
        inputTokens: data.usage?.input_tokens,
        outputTokens: data.usage?.output_tokens,
        cachedInputTokens: data.usage?.input_tokens_details?.cached_tokens,
        cacheWriteTokens: data.usage?.input_tokens_details?.cache_write_tokens,
      },
    };
  },
};
