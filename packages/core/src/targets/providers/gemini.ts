import * as z from "zod";
import { asText, isRecord, tryJson, valueAt } from "../../common/values.ts";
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

const TOOL_MODES = { auto: { mode: "AUTO" }, required: { mode: "ANY" }, none: { mode: "NONE" } };
const REASONS_THAT_STOP_THE_RUN = ["MISSING_THOUGHT_SIGNATURE", "PUP_LIMITED_DISABLED"];
/** Newer models want a signature on a step's first call. This is Google's placeholder for calls that they did not make. */
const NO_SIGNATURE = "skip_thought_signature_validator";

const partSchema = z.object({
  text: maybeText,
  thought: z.boolean().nullish(),
  functionCall: maybe({ id: maybeText, name: z.string(), args: z.unknown().optional() }),
});

const replySchema = z.object({
  modelVersion: maybeText,
  promptFeedback: maybe({ blockReason: maybeText }),
  candidates: z
    .array(z.object({ finishReason: maybeText, content: maybe({ parts: z.array(partSchema).nullish() }) }))
    .nullish(),
});

export const gemini: Adapter<"gemini"> = {
  name: "gemini",
  priceListId: "google",
  stopReasons: {
    complete: "stop",
    truncated: "max_tokens continuation",
    refused: `safety recitation language blocklist prohibited_content spii model_armor escalation image_safety
      image_prohibited_content image_recitation`,
    malformed: "malformed_function_call unexpected_tool_call too_many_tool_calls malformed_response no_image",
  },
  baseUrl: (_, env) =>
    `${(env.GOOGLE_GEMINI_BASE_URL || "https://generativelanguage.googleapis.com").replace(/\/+$/, "")}/v1beta`,
  fileLimits: { "image/gif": 0 },
  keyEnv: "GEMINI_API_KEY",
  path: ({ model }) => `/models/${encodeURIComponent(model.replace(/^models\//, ""))}:generateContent`,
  auth: (key) => ({ "x-goog-api-key": key }),
  body({ messages, params, tools, schema }) {
    const { system, chat } = splitSystem(messages);
    const declarations = tools?.map(({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: parameters,
    }));
    const choice = toolChoiceOf(params.toolChoice, TOOL_MODES, (name) => ({
      mode: "ANY",
      allowedFunctionNames: [name],
    }));
    return {
      systemInstruction: system && { parts: [{ text: system }] },
      contents: inTurns(chat, (message) => geminiParts(message, chat)).map(({ isUser, blocks }) => ({
        role: isUser ? "user" : "model",
        parts: blocks,
      })),
      tools: declarations && [{ functionDeclarations: declarations }],
      toolConfig: ifAnySet({ functionCallingConfig: choice }),
      generationConfig: ifAnySet({
        temperature: params.temperature,
        topP: params.topP,
        maxOutputTokens: params.maxTokens,
        seed: params.seed,
        stopSequences: params.stop,
        thinkingConfig: ifAnySet({ thinkingLevel: params.reasoningEffort }),
        responseMimeType: schema && "application/json",
        responseJsonSchema: schema,
      }),
    };
  },
  read(json) {
    const { data } = replySchema.safeParse(json);
    const candidate = data?.candidates?.[0];
    const blocked = data?.promptFeedback?.blockReason;
    if (!data || (!candidate && !blocked)) return undefined;
    const parts = candidate?.content?.parts?.filter((part) => !part.thought) ?? [];
    const calls = parts.flatMap((part) => part.functionCall ?? []);
    return {
      finish: blocked ? "refused" : undefined,
      finishReason: blocked || candidate?.finishReason,
      stopsRun: REASONS_THAT_STOP_THE_RUN.includes(candidate?.finishReason ?? ""),
      output: parts.map((part) => part.text ?? "").join(""),
      model: data.modelVersion,
      toolCalls: toolCallsOf(calls.map(({ id, name, args }) => ({ id, name, arguments: args }))),
      native: valueAt(json, "candidates.0.content.parts"),
      usage: readUsage(valueAt(json, "usageMetadata"), { vocabulary: "gemini" }),
    };
  },
};

function geminiParts(message: Message, chat: readonly Message[]): unknown[] {
  const { role, content, toolCallId, toolCalls = [], native } = message;
  if (Array.isArray(native)) return native;
  if (role === "tool") {
    const caller = chat.slice(0, chat.indexOf(message)).findLast((one) => one.toolCalls)!;
    const { name } = caller.toolCalls!.find(({ id }) => id === toolCallId)!;
    // An id goes back only where Gemini gave one.
    const id = asText(caller.native).includes(`"id":"${toolCallId}"`) ? toolCallId : undefined;
    const value = tryJson(content);
    return [
      { functionResponse: { id, name, response: isRecord(value) ? value : { result: value ?? content } } },
    ];
  }
  return [
    ...partsOf(message).map((part) =>
      part.type === "text"
        ? { text: part.text }
        : { inlineData: { mimeType: part.mediaType, data: part.base64 } },
    ),
    ...toolCalls.map(({ name, arguments: args }, at) => ({
      functionCall: { name, args },
      thoughtSignature: at === 0 ? NO_SIGNATURE : undefined,
    })),
  ];
}
