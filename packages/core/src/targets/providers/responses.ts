/** OpenAI's Responses API. */
import * as z from "zod";
import { dataUrlOf } from "../../common/attachment.ts";
import { asText, valueAt } from "../../common/values.ts";
import { type Message, toolCallsOf } from "../../model/message.ts";
import { readUsage } from "../usage.ts";
import { type Adapter, maybe, maybeText, OPENAI_TOOL_MODES, portable, toolChoiceOf } from "./adapter.ts";
import { openAi } from "./chat.ts";
import { openAiSchema } from "./schemas.ts";

const replySchema = z.object({
  model: maybeText,
  status: z.string(),
  service_tier: maybeText,
  incomplete_details: maybe({ reason: maybeText }),
  output: z.array(
    z.object({
      type: z.string(),
      phase: maybeText,
      call_id: maybeText,
      name: maybeText,
      arguments: maybeText,
      content: z.array(z.object({ text: maybeText, refusal: maybeText })).nullish(),
    }),
  ),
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
    input: messages.flatMap(inputItems),
    // The API would otherwise keep every test reply on its servers.
    store: false,
    // With nothing stored, a model's reasoning reaches its next step only in this form.
    include:
      tools && (params.reasoningEffort || /^(o\d|gpt-([5-9]|\d\d))/.test(model))
        ? ["reasoning.encrypted_content"]
        : undefined,
    temperature: params.temperature,
    top_p: params.topP,
    max_output_tokens: params.maxTokens,
    reasoning: params.reasoningEffort && { effort: params.reasoningEffort },
    tools: tools?.map((tool) => ({ type: "function", strict: false, ...portable(tool) })),
    tool_choice: toolChoiceOf(params.toolChoice, OPENAI_TOOL_MODES, (name) => ({ type: "function", name })),
    text: schema && { format: { type: "json_schema", ...openAiSchema(schema) } },
  }),
  read(json, { params }) {
    const { data } = replySchema.safeParse(json);
    if (!data) return undefined;
    const messages = data.output.filter((item) => item.type === "message" && item.phase !== "commentary");
    const parts = messages.flatMap((item) => item.content ?? []);
    const usage = readUsage(valueAt(json, "usage"), { vocabulary: "totals" });
    // llama.cpp calls a reply completed even where the cap cut it off.
    const isAtCap =
      data.status === "completed" && (usage?.outputTokens ?? 0) >= (params.maxTokens ?? Infinity);
    const calls = data.output.filter((item) => item.type === "function_call");
    return {
      finish: parts.some((part) => part.refusal !== undefined)
        ? "refused"
        : isAtCap
          ? "truncated"
          : undefined,
      finishReason: data.incomplete_details?.reason ?? data.status,
      output: parts.map((part) => part.text ?? part.refusal ?? "").join(""),
      model: data.model,
      serviceTier: data.service_tier,
      toolCalls: toolCallsOf(
        calls.map((call) => ({ id: call.call_id, name: call.name ?? "", arguments: call.arguments })),
      ),
      native: valueAt(json, "output"),
      usage,
    };
  },
};

function inputItems({ role, content, parts, toolCalls = [], toolCallId, native }: Message): unknown[] {
  if (Array.isArray(native)) return native;
  if (role === "tool") return [{ type: "function_call_output", call_id: toolCallId, output: content }];
  const filled = parts?.map((part) => {
    if (part.type === "text") return { type: "input_text", text: part.text };
    return part.mediaType.startsWith("image")
      ? { type: "input_image", image_url: dataUrlOf(part), detail: "auto" }
      : { type: "input_file", filename: part.name, file_data: dataUrlOf(part) };
  });
  // llama.cpp knows an assistant's message only by its type.
  const message = { type: role === "assistant" ? "message" : undefined, role, content: filled ?? content };
  return [
    ...(content === "" && toolCalls.length > 0 ? [] : [message]),
    ...toolCalls.map(({ id, name, arguments: given }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: asText(given),
    })),
  ];
}
