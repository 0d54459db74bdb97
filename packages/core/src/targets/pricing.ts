import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { rounded } from "../common/numbers.ts";
import { settings } from "../common/schema.ts";
import { quote } from "../common/words.ts";
import type { Reply, Usage } from "../model/reply.ts";
import { listedRates, type PriceList, type Rate, type Rates } from "./price-list.ts";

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
  priceList?: PriceList;
  /** The model that is asked for, where the suite names it. */
  model?: string;
}

/** The user's app may call any provider, so its prices are looked up by the model that it names. */
export const ANY_PRICE_LIST: Pricing["priceList"] = {};

/** What a reply cost in US dollars, or undefined where that is not known. */
export async function costOf(
  reply: Pick<Reply, "usage" | "model">,
  target: Pricing,
): Promise<number | undefined> {
  const { usage } = reply;
  if (usage?.inputTokens === undefined || usage.outputTokens === undefined) return usage?.costUsd;
  if (target.price) return costAt(target.price, usage);
  if (usage.costUsd !== undefined) return usage.costUsd;
  if (!target.priceList) return undefined;
  for (const model of [reply.model, target.model]) {
    const rates = model === undefined ? undefined : await listedRates(model, target.priceList);
    if (rates) return costAt(rates, usage);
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

function costAt(rates: Rates, usage: Usage): number {
  const { input, output, cacheRead = input, cacheWrite = input, cacheWrite1h = cacheWrite } = rates;
  const { outputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0, cacheWrite1hTokens = 0 } = usage;
  const inputTokens = Math.max(usage.inputTokens ?? 0, cachedInputTokens + cacheWriteTokens);
  const at = (rate: Rate): number =>
    typeof rate === "number"
      ? rate
      : (rate.tiers.findLast(({ start }) => inputTokens > start)?.price ?? rate.base);
  const perMillion =
    (inputTokens - cachedInputTokens - cacheWriteTokens) * at(input) +
    cachedInputTokens * at(cacheRead) +
    (cacheWriteTokens - cacheWrite1hTokens) * at(cacheWrite) +
    cacheWrite1hTokens * at(cacheWrite1h) +
    outputTokens * at(output);
  return rounded(perMillion / 1e6 + (rates.request ?? 0));
}
