import { valueAt } from "../../common/values.ts";
import type { Usage } from "../../model/reply.ts";

/** An app's usage as version 0.2 read it, where that differs. Costs in a baseline of that version rest on it. */
export function earlierUsage(reported: unknown, today: Usage | undefined): Usage | undefined {
  const count = (...paths: string[]): number | undefined =>
    paths.map((path) => valueAt(reported, path)).find((value) => typeof value === "number");
  const input = count("inputTokens", "input_tokens", "prompt_tokens");
  if (input === undefined) return undefined;
  const [read, written] = [count("cache_read_input_tokens"), count("cache_creation_input_tokens")];
  const usage: Usage = {
    inputTokens: input + (read ?? 0) + (written ?? 0),
    outputTokens: count("outputTokens", "output_tokens", "completion_tokens"),
    cachedInputTokens:
      count("cachedInputTokens") ??
      read ??
      count("prompt_tokens_details.cached_tokens", "input_tokens_details.cached_tokens"),
    cacheWriteTokens: count("cacheWriteTokens") ?? written,
    cacheWrite1hTokens: undefined,
    costUsd: count("costUsd"),
  };
  const keys = Object.keys(usage) as (keyof Usage)[];
  return keys.some((key) => (usage[key] ?? 0) !== (today?.[key] ?? 0)) ? usage : undefined;
}
