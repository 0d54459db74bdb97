/** The list prices of hosted models. */
/** Whose prices apply. With neither key, the provider is told by the model's name. */
export interface PriceList {
    providerId?: string;
    providerApiUrl?: string;
}
/** US dollars for a million tokens. Tiers are in rising order, and one applies to all of a prompt longer than its `start`. */
export type Rate = number | {
    base: number;
    tiers: {
        start: number;
        price: number;
    }[];
};
export interface Rates {
    input: Rate;
    output: Rate;
    cacheRead?: Rate;
    cacheWrite?: Rate;
    cacheWrite1h?: Rate;
    /** US dollars for each request. */
    request?: number;
}
/** A search of the list is slow, so each model is looked up once a minute: some prices change with the time of day. */
export declare function listedRates(model: string, list: PriceList): Promise<Rates | undefined>;
