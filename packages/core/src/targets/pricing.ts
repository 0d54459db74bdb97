import type { PriceOptions } from "@pydantic/genai-prices";
import { rounded } from "../common/numbers.ts";
import type { Price, TargetConfig } from "../suite/target-schema.ts";
import type { Reply, Usage } from "./target.ts";

const PRICE_LIST_IDS = {
  openai: "openai",
  "openai-responses": "openai",
  azure: "azure",
  anthropic: "anthropic",
  gemini: "google",
  bedrock: "aws",
};

// Loaded on first use: the price list takes longer to load than a small suite takes to run.
let priceList: Promise<typeof import("@pydantic/genai-prices")> | undefined;

/** What a reply cost in US dollars, or undefined where that is not known. */
export async function costOf(
  reply: Pick<Reply, "usage" | "model">,
  target: TargetConfig,
): Promise<number | undefined> {
  const { usage } = reply;
  if (usage?.inputTokens === undefined || usage.outputTokens === undefined) return usage?.costUsd;
  if (target.price) return byOwnPrice(usage, target.price);
  if (usage.costUsd !== undefined) return usage.costUsd;
  const seller = sellerOf(target);
  const models = [reply.model, "model" in target ? target.model : undefined].filter(
    (model) => model !== undefined,
  );
  if (!seller || models.length === 0) return undefined;

  const { calcPrice } = await (priceList ??= import("@pydantic/genai-prices"));
  const {
    inputTokens,
    outputTokens,
    cachedInputTokens = 0,
    cacheWriteTokens = 0,
    cacheWrite1hTokens,
  } = usage;
  const counts = {
    input_tokens: Math.max(inputTokens, cachedInputTokens + cacheWriteTokens),
    output_tokens: outputTokens,
    cache_read_tokens: cachedInputTokens,
    cache_write_tokens: cacheWriteTokens,
    cache_write_1h_tokens: cacheWrite1hTokens,
  };
  for (const model of models) {
    const price = calcPrice(counts, model, seller);
    if (price) return rounded(price.total_price);
  }
  return undefined;
}

export async function canBePriced(target: TargetConfig): Promise<boolean> {
  return (await costOf({ usage: { inputTokens: 1, outputTokens: 1 } }, target)) !== undefined;
}

/** Whose price list applies. A server on this machine has none, whatever its model is called. */
function sellerOf(target: TargetConfig): PriceOptions | undefined {
  if (!("provider" in target)) return {};
  if (target.provider !== "openai-compatible") return { providerId: PRICE_LIST_IDS[target.provider] };
  return target.baseUrl?.startsWith("https://") ? { providerApiUrl: target.baseUrl } : undefined;
}

function byOwnPrice(usage: Usage, { input, output, cacheRead = input, cacheWrite = input }: Price): number {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const uncached = Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
  const perMillion =
    uncached * input + cachedInputTokens * cacheRead + cacheWriteTokens * cacheWrite + outputTokens * output;
  return rounded(perMillion / 1e6);
}
