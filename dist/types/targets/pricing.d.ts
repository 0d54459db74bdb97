import * as z from "zod";
import type { Reply } from "../model/reply.ts";
import { type PriceList } from "./price-list.ts";
export declare const priceSchema: z.ZodOptional<z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodOptional<z.ZodNumber>;
    cacheWrite: z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>>;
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
export declare const ANY_PRICE_LIST: Pricing["priceList"];
/** What a reply cost in US dollars, or undefined where that is not known. */
export declare function costOf(reply: Pick<Reply, "usage" | "model">, target: Pricing): Promise<number | undefined>;
/** The user's app names its model only in its replies, so it is not refused up front. */
export declare function requirePrice(target: Pricing): Promise<void>;
