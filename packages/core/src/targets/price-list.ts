/** The list prices of hosted models. */

/** Whose prices apply. With neither key, the provider is told by the model's name. */
export interface PriceList {
  providerId?: string;
  providerApiUrl?: string;
}

/** US dollars for a million tokens. Tiers are in rising order, and one applies to all of a prompt longer than its `start`. */
export type Rate = number | { base: number; tiers: { start: number; price: number }[] };

export interface Rates {
  input: Rate;
  output: Rate;
  cacheRead?: Rate;
  cacheWrite?: Rate;
  cacheWrite1h?: Rate;
  /** US dollars for each request. */
  request?: number;
}

const found = new Map<string, Promise<Rates | undefined>>();
let foundInMinute = 0;

/** A search of the list is slow, so each model is looked up once a minute: some prices change with the time of day. */
export function listedRates(model: string, list: PriceList): Promise<Rates | undefined> {
  const minute = Math.floor(Date.now() / 60_000);
  if (minute !== foundInMinute) found.clear();
  foundInMinute = minute;
  const key = `${list.providerId} ${list.providerApiUrl} ${model}`;
  if (!found.has(key)) found.set(key, lookUp(model, list));
  return found.get(key)!;
}

async function lookUp(model: string, list: PriceList): Promise<Rates | undefined> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  const prices = calcPrice({}, model, list)?.model_price;
  if (!prices) return undefined;
  return {
    input: prices.input_mtok ?? 0,
    output: prices.output_mtok ?? 0,
    cacheRead: prices.cache_read_mtok,
    cacheWrite: prices.cache_write_mtok,
    cacheWrite1h: prices.cache_write_1h_mtok,
    request: Number(prices.requests_kcount ?? 0) / 1000,
  };
}
