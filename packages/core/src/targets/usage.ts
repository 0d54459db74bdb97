/** Token counts, in the vocabulary of any provider or framework. */
import { sum } from "../common/numbers.ts";
import { isRecord } from "../common/values.ts";
import type { Usage } from "../model/reply.ts";

/** The count at the first of these paths that has one. Case and underscores do not matter. */
type Count = (...paths: string[]) => number | undefined;

interface Vocabulary {
  /** Any one of these counts tells it from the vocabularies that are listed after it. */
  signs: string[];
  read(count: Count): Usage;
}

const VOCABULARIES = {
  /** Chat Completions, LiteLLM and the AI SDK up to version 4. The cache is inside the prompt's count. */
  chat: {
    signs: ["prompt_tokens", "completion_tokens"],
    read: (count) =>
      mended(count, {
        inputTokens: count("prompt_tokens"),
        outputTokens: count("completion_tokens"),
        cachedInputTokens:
          count(
            "prompt_tokens_details.cached_tokens",
            "prompt_cache_hit_tokens",
            "cache_read_input_tokens",
            "cached_input_tokens",
            "cached_tokens",
          ) || undefined,
        cacheWriteTokens:
          count(
            "prompt_tokens_details.cache_write_tokens",
            "cache_creation_input_tokens",
            "cache_write_tokens",
          ) || undefined,
      }),
  },
  /** Tool results are beside the prompt's count, and thoughts beside the answer's. Counts of zero are left out. */
  gemini: {
    signs: ["promptTokenCount"],
    read: (count) =>
      count("promptTokenCount")
        ? {
            inputTokens: added(count("promptTokenCount"), count("toolUsePromptTokenCount")),
            outputTokens: added(count("candidatesTokenCount") ?? 0, count("thoughtsTokenCount")),
            cachedInputTokens: count("cachedContentTokenCount"),
          }
        : {},
  },
  ollama: {
    signs: ["prompt_eval_count", "eval_count"],
    read: (count) => ({ inputTokens: count("prompt_eval_count"), outputTokens: count("eval_count") }),
  },
  /** Anthropic and Bedrock. The cache is beside the input's count. */
  claude: {
    signs: ["cache_read_input_tokens", "cache_creation_input_tokens", "cacheWriteInputTokens"],
    read(count) {
      const [input, output] = [count("input_tokens"), count("output_tokens")];
      const read = count("cache_read_input_tokens", "cachedInputTokens") ?? 0;
      const written = count("cache_creation_input_tokens", "cacheWriteInputTokens") ?? 0;
      // Some frameworks use these names and count the cache inside. Their total shows it.
      const isInside = count("total_tokens") === added(input, output) && read + written <= (input ?? 0);
      return {
        inputTokens: isInside ? input : added(input, read + written),
        outputTokens: output,
        cachedInputTokens: read,
        cacheWriteTokens: written,
        cacheWrite1hTokens: count("cache_creation.ephemeral_1h_input_tokens", "cacheDetails.1h.inputTokens"),
      };
    },
  },
  /** Our own, and those of the Responses API, the AI SDK, LangChain, Pydantic AI, Cohere and AG-UI. All is inside. */
  totals: {
    signs: [],
    read: (count) =>
      mended(count, {
        inputTokens: count("inputTokens", "inputTokens.total", "request_tokens", "billed_units.input_tokens"),
        outputTokens: count(
          "outputTokens",
          "outputTokens.total",
          "response_tokens",
          "billed_units.output_tokens",
        ),
        cachedInputTokens: count(
          "cachedInputTokens",
          "input_tokens_details.cached_tokens",
          "inputTokenDetails.cacheReadTokens",
          "inputTokens.cacheRead",
          "input_token_details.cache_read",
          "cache_read_tokens",
        ),
        cacheWriteTokens: count(
          "cacheWriteTokens",
          "input_tokens_details.cache_write_tokens",
          "inputTokenDetails.cacheWriteTokens",
          "inputTokens.cacheWrite",
          "input_token_details.cache_creation",
          "cacheWriteInputTokens",
        ),
        cacheWrite1hTokens: count("cacheWrite1hTokens", "input_token_details.ephemeral_1h_input_tokens"),
      }),
  },
} satisfies Record<string, Vocabulary>;

interface UsageSettings {
  /** Where the API is known. Otherwise the names of the counts tell. */
  vocabulary?: keyof typeof VOCABULARIES;
  /** Is told the path of each count that is not a number of zero or more. Such a count is left out. */
  onBadCount?: (path: string) => void;
}

/** A list holds the usage of several calls. What is not reported stays unknown. */
export function readUsage(reported: unknown, settings: UsageSettings = {}): Usage | undefined {
  if (Array.isArray(reported)) return totalUsage(reported.map((one) => readUsage(one, settings)));
  if (!isRecord(reported)) return undefined;
  const values = flattened(reported);
  const count: Count = (...paths) => {
    for (const path of paths) {
      const value = values.get(keyOf(path));
      if (typeof value === "number" && value >= 0) return value;
      if (value !== undefined) settings.onBadCount?.(path);
    }
    return undefined;
  };
  const vocabulary: Vocabulary = settings.vocabulary
    ? VOCABULARIES[settings.vocabulary]
    : (Object.values<Vocabulary>(VOCABULARIES).find(({ signs }) =>
        signs.some((sign) => values.has(keyOf(sign))),
      ) ?? VOCABULARIES.totals);
  return { ...vocabulary.read(count), costUsd: count("costUsd") ?? statedCost(values) };
}

/** The usage of several calls. A total is unknown where any of its parts is. */
export function totalUsage(calls: readonly (Usage | undefined)[]): Usage | undefined {
  if (calls.length < 2) return calls[0];
  const all = (key: keyof Usage): number | undefined =>
    calls.every((usage) => usage?.[key] !== undefined) ? (some(key) ?? 0) : undefined;
  const some = (key: keyof Usage): number | undefined =>
    sum(calls.map((usage) => usage?.[key] ?? 0)) || undefined;
  return {
    inputTokens: all("inputTokens"),
    outputTokens: all("outputTokens"),
    cachedInputTokens: some("cachedInputTokens"),
    cacheWriteTokens: some("cacheWriteTokens"),
    cacheWrite1hTokens: some("cacheWrite1hTokens"),
    costUsd: all("costUsd"),
  };
}

/**
 * Some servers break their vocabulary's rule. A part that is larger than the input or the output cannot be inside
 * it, and tokens that only the total counts are reasoning.
 */
function mended(count: Count, usage: Usage): Usage {
  const { inputTokens: input, outputTokens: output, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  if (input === undefined) return usage;
  const cache = cachedInputTokens + cacheWriteTokens;
  const reasoning =
    count(
      "reasoningTokens",
      "completion_tokens_details.reasoning_tokens",
      "output_tokens_details.reasoning_tokens",
      "outputTokenDetails.reasoningTokens",
      "output_token_details.reasoning",
    ) ?? 0;
  const total = count("totalTokens");
  const uncounted =
    total === undefined
      ? reasoning > (output ?? 0)
        ? reasoning
        : 0
      : Math.max(0, total - input - (output ?? 0));
  const isCacheBeside = cache > input || uncounted === cache;
  return {
    ...usage,
    inputTokens: isCacheBeside ? input + cache : input,
    outputTokens: added(output, isCacheBeside && uncounted >= cache ? uncounted - cache : uncounted),
  };
}

function added(count: number | undefined, more = 0): number | undefined {
  return count === undefined ? undefined : count + more;
}

/** What OpenRouter or xAI say that the call cost. */
function statedCost(values: ReadonlyMap<string, unknown>): number | undefined {
  const [cost, upstream, ticks] = ["cost", "cost_details.upstream_inference_cost", "cost_in_usd_ticks"]
    .map((path) => values.get(keyOf(path)))
    .map((value) => (typeof value === "number" ? value : undefined));
  // With the user's own key at the provider, OpenRouter's `cost` is only its fee.
  if (values.get(keyOf("is_byok")) === true) return added(upstream, cost);
  return cost ?? (ticks === undefined ? undefined : ticks / 1e10);
}

const keys = new Map<string, string>();
/** Bounds what an app that makes up new names can make us keep. */
const MOST_KEYS = 1000;

/** Python's libraries write in snake case the names that JavaScript's write in camel case. */
function keyOf(path: string): string {
  let key = keys.get(path);
  if (key !== undefined) return key;
  key = path.replaceAll("_", "").toLowerCase();
  if (keys.size < MOST_KEYS) keys.set(path, key);
  return key;
}

/** Each value by its path. Details that come as a list are added up, and Bedrock's are kept apart by their `ttl`. */
function flattened(
  record: Record<string, unknown>,
  prefix = "",
  values = new Map<string, unknown>(),
): Map<string, unknown> {
  for (const [name, value] of Object.entries(record)) {
    const key = prefix + keyOf(name);
    if (value === null || value === undefined) continue;
    if (isRecord(value)) flattened(value, `${key}.`, values);
    else if (!Array.isArray(value)) values.set(key, values.get(key) ?? value);
    else
      for (const item of value.filter(isRecord)) {
        for (const [path, part] of flattened(item, typeof item.ttl === "string" ? `${item.ttl}.` : "")) {
          if (typeof part === "number")
            values.set(`${key}.${path}`, Number(values.get(`${key}.${path}`) ?? 0) + part);
        }
      }
  }
  return values;
}
