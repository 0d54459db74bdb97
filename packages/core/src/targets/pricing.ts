import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { rounded } from "../common/numbers.ts";
import { settings } from "../common/schema.ts";
import { quote } from "../common/words.ts";
import type { Reply, Usage } from "../model/reply.ts";

export const priceSchema = settings({
  input: z.number().nonnegative(),
  output: z.number().nonnegative(),
  cacheRead: z.number().nonnegative().optional(),
  cacheWrite: z.number().nonnegative().optional(),
})
  .optional()
  .describe("US dollars for a million tokens. Overrides the built-in price list.");
export type Price = NonNullable<z.output<typeof priceSchema>>;

export interface Pricing {
  /** The suite's own. */
  price?: Price;
  /** Whose list prices apply. A server on this machine has none, whatever its model is called. */
  priceList?: { providerId?: string; providerApiUrl?: string };
  /** The model that is asked for, where the suite names it. */
  model?: string;
}

/** The user's app may call any provider, so its prices are looked up by the model that it names. */
export const ANY_PRICE_LIST: Pricing["priceList"] = {};

// Loaded on first use: the price list takes longer to load than a small suite takes to run.
let priceLibrary: Promise<typeof import("@pydantic/genai-prices")> | undefined;

/** What a reply cost in US dollars, or undefined where that is not known. */
export async function costOf(
  reply: Pick<Reply, "usage" | "model">,
  target: Pricing,
): Promise<number | undefined> {
  const { usage } = reply;
  if (usage?.inputTokens === undefined || usage.outputTokens === undefined) return usage?.costUsd;
  if (target.price) return byOwnPrice(usage, target.price);
  if (usage.costUsd !== undefined) return usage.costUsd;
  const models = [reply.model, target.model].filter((model) => model !== undefined);
  if (!target.priceList || models.length === 0) return undefined;

  const { calcPrice } = await (priceLibrary ??= import("@pydantic/genai-prices"));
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
    const price = calcPrice(counts, model, target.priceList);
    if (price) return rounded(price.total_price);
  }
  return undefined;
}

/** The user's app names its model only in its replies, so it is not refused up front. */
export async function requirePrice(target: Pricing): Promise<void> {
  if (target.model === undefined) return;
  if ((await costOf({ usage: { inputTokens: 1, outputTokens: 1 } }, target)) !== undefined) return;
  throw new StillgoodError(
    "bad-input",
    `--max-cost cannot be kept: no price is known for ${quote(target.model)}. ` +
      "Give its target `price: { input, output }`, in dollars for a million tokens.",
  );
}

function byOwnPrice(usage: Usage, { input, output, cacheRead = input, cacheWrite = input }: Price): number {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const uncached = Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
  const perMillion =
    uncached * input + cachedInputTokens * cacheRead + cacheWriteTokens * cacheWrite + outputTokens * output;
  return rounded(perMillion / 1e6);
}
