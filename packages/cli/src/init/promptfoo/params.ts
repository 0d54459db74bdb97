/**
 * A provider's settings as `params`. promptfoo leaves out or rewrites those that a model would refuse, and these rules
 * follow what version 0.126 sends.
 */
import { asText, isRecord, valueAt } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";

type Settings = Record<string, unknown>;

export interface Destination {
  /** stillgood's name for the provider. */
  api: string;
  model: string;
  /** What promptfoo sends where the configuration says nothing. */
  usual?: Settings;
}

const PARAMS: Record<string, string> = {
  temperature: "temperature",
  top_p: "topP",
  topP: "topP",
  max_tokens: "maxTokens",
  max_completion_tokens: "maxTokens",
  max_output_tokens: "maxTokens",
  maxOutputTokens: "maxTokens",
  maxTokens: "maxTokens",
  num_predict: "maxTokens",
  seed: "seed",
  stop: "stop",
  stop_sequences: "stop",
  reasoning_effort: "reasoningEffort",
  effort: "reasoningEffort",
};
/** These go into the request as they are. */
const PASSED_ON =
  /^(response_format|frequency_penalty|presence_penalty|top_k|thinking|reasoning|verbosity|parallel_tool_calls|service_tier|safetySettings|instructions|text|additionalModelRequestFields)$/;
const WITHOUT_EFFECT =
  /^(showThinking|timeout(Ms)?|maxRetries|cost|inputCost|outputCost|stream|apiKeyRequired|omitDefaults)$/;

const OPENAI_REASONS = /(^|\/|ft:)(o[134]|gpt-[5-9])/;
const GPT_6_OR_LATER = /(^|\/|ft:)gpt-[6-9]/;
const CLAUDE_5_OR_LATER = /claude-(?:[a-z]+-)+(?:[5-9]|\d\d)(?![a-z\d])/;
const CLAUDE_WITHOUT_SAMPLING = new RegExp(`${CLAUDE_5_OR_LATER.source}|claude-(opus-4-[78]|mythos)`);
const CLAUDE_ALWAYS_THINKS = /claude-(fable|mythos|opus-5-5)/;

export function isModelSetting(key: string): boolean {
  return key !== "text" && (Object.hasOwn(PARAMS, key) || PASSED_ON.test(key));
}

/** `notConverted` takes a note for each setting that is unknown here. */
export function paramsOf(
  written: Settings,
  to: Destination,
  notConverted: Set<string>,
): Settings | undefined {
  const { passthrough, options, generationConfig, ...own } = written;
  const given = { ...(options as object), ...(generationConfig as object), ...own };
  const { tool_choice: choice, ...sent } = sentBy(given, to);
  const params: Settings = {};
  const extra: Settings = { ...(passthrough as object) };
  for (const [key, value] of Object.entries(sent).filter(([, one]) => one !== undefined)) {
    if (PARAMS[key]) params[PARAMS[key]] = PARAMS[key] === "stop" ? [value].flat() : value;
    else if (to.api === "gemini" && valueAt(generationConfig, key) !== undefined)
      extra.generationConfig = { ...(extra.generationConfig as object), [key]: value };
    else if (PASSED_ON.test(key)) extra[key] = value;
    else if (!WITHOUT_EFFECT.test(key))
      notConverted.add(
        `The provider's setting ${quote(key)}: put it under \`params.extra\` if the API takes it.`,
      );
  }
  const mode = modeOf(choice);
  if (mode) params.toolChoice = mode;
  if (Object.keys(extra).length > 0) params.extra = extra;
  return Object.keys(params).length > 0 ? params : undefined;
}

function modeOf(choice: unknown): unknown {
  const mode =
    valueAt(choice, "function.name") ?? valueAt(choice, "name") ?? valueAt(choice, "type") ?? choice;
  return mode === "any" ? "required" : mode;
}

/** The settings that reach the API, with promptfoo's defaults. One that is left out is undefined. */
function sentBy(given: Settings, { api, model, usual }: Destination): Settings {
  if (api === "anthropic") return forClaude(given, model, true);
  if (api === "bedrock" && model.includes("claude"))
    return forConverse(forClaude(given, model, Boolean(usual)));
  const reasons = OPENAI_REASONS.test(model);
  const settings = { ...(given.omitDefaults || reasons ? {} : usual), ...given };
  if (api === "openai-responses")
    return forResponses(reasons ? forReasoning(settings, model) : settings, given, model);
  return reasons ? forReasoning(settings, model) : settings;
}

function effortOf(settings: Settings): unknown {
  return valueAt(settings, "reasoning.effort") ?? settings.reasoning_effort;
}

function forReasoning(settings: Settings, model: string): Settings {
  if (!GPT_6_OR_LATER.test(model)) return { ...settings, temperature: undefined, max_tokens: undefined };
  return effortOf(settings) === "none" ? settings : { ...settings, temperature: undefined, top_p: undefined };
}

/** The Responses API has other names for some of Chat's fields, and refuses the rest. */
function forResponses(settings: Settings, given: Settings, model: string): Settings {
  const reasons = OPENAI_REASONS.test(model);
  const effort = reasons ? effortOf(settings) : undefined;
  const text = {
    format: formatOf(settings.response_format),
    verbosity: /gpt-[5-9]/.test(model) ? settings.verbosity : undefined,
  };
  const chatOnly =
    "seed stop max_tokens max_completion_tokens frequency_penalty presence_penalty response_format verbosity";
  return {
    ...settings,
    ...Object.fromEntries(chatOnly.split(" ").map((key) => [key, undefined])),
    temperature:
      settings.temperature ??
      (GPT_6_OR_LATER.test(model) && effort === "none" && !given.omitDefaults ? 0 : undefined),
    top_p: effort && effort !== "none" ? undefined : settings.top_p,
    reasoning: reasons ? settings.reasoning : undefined,
    reasoning_effort: effort,
    text: (text.format ?? text.verbosity) ? text : undefined,
  };
}

function formatOf(responseFormat: unknown): Settings | undefined {
  if (!isRecord(responseFormat)) return undefined;
  const { type, json_schema: nested } = responseFormat;
  if (type !== "json_schema") return { type };
  const { name = "response_schema", schema } = { ...responseFormat, ...(nested as Settings) };
  return { type, name, schema, strict: true };
}

/** Claude takes `temperature` or `top_p`, neither freely while it thinks, and its newest models take none. */
function forClaude(given: Settings, model: string, hasDefaults: boolean): Settings {
  const thinking = thinkingFor(given, model);
  const type = valueAt(thinking, "type");
  const thinks = type === "enabled" || type === "adaptive";
  const sampling = CLAUDE_WITHOUT_SAMPLING.test(model) ? undefined : given;
  const topP = (sampling?.top_p ?? sampling?.topP) as number | undefined;
  const usesTokens = thinks || (thinking === undefined && CLAUDE_5_OR_LATER.test(model));
  const cap = (given.max_tokens ??
    given.maxTokens ??
    (hasDefaults ? (usesTokens ? 2048 : 1024) : undefined)) as number | undefined;
  const budget = Number(valueAt(thinking, "budget_tokens") ?? 0);
  const isForced = !["auto", "none"].includes(asText(modeOf(given.tool_choice)));
  const refusesForced = type === "enabled" || /claude-((opus|sonnet)-5-5|(fable|mythos)-5-[12])/.test(model);
  return {
    ...given,
    thinking,
    temperature:
      !sampling || thinks || topP !== undefined
        ? undefined
        : (given.temperature ?? (hasDefaults ? 0 : undefined)),
    topP: undefined,
    top_p: thinks && topP !== undefined ? Math.max(0.95, topP) : topP,
    top_k: thinks ? undefined : sampling?.top_k,
    maxTokens: undefined,
    max_tokens: cap !== undefined && cap <= budget ? budget + 1024 : cap,
    tool_choice: isForced && refusesForced ? undefined : given.tool_choice,
    seed: undefined,
  };
}

function thinkingFor({ thinking, effort }: Settings, model: string): unknown {
  if (!isRecord(thinking) || !CLAUDE_WITHOUT_SAMPLING.test(model)) return thinking ?? undefined;
  // These models take no budget.
  if (thinking.type === "enabled") return { type: "adaptive", display: thinking.display };
  if (thinking.type !== "disabled") return thinking;
  const isCapped =
    /claude-(opus-5|(sonnet|haiku)-5-5)/.test(model) && (effort === "xhigh" || effort === "max");
  if (isCapped || CLAUDE_ALWAYS_THINKS.test(model)) return undefined;
  return model.includes("claude-sonnet-5-5") ? { type: "between_tools" } : thinking;
}

/** Bedrock takes a model's own fields under one key. */
function forConverse({ thinking, ...settings }: Settings): Settings {
  const fields = {
    ...(settings.additionalModelRequestFields as object),
    ...(isRecord(thinking) && { thinking }),
  };
  return {
    ...settings,
    top_k: undefined,
    additionalModelRequestFields: Object.keys(fields).length > 0 ? fields : undefined,
  };
}
