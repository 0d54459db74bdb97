/** What commands have spent, for `history` to add up. */
import * as z from "zod";
export declare const paidSchema: z.ZodObject<{
    calls: z.ZodInt;
    costUsd: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
export type Paid = z.output<typeof paidSchema>;
export declare const spendRecordSchema: z.ZodObject<{
    calls: z.ZodInt;
    costUsd: z.ZodNullable<z.ZodNumber>;
    at: z.ZodString;
}, z.core.$strip>;
export type SpendRecord = z.output<typeof spendRecordSchema>;
export declare function totalPaid(all: readonly Paid[]): Paid;
export interface MonthlySpend {
    /** As in 2027-01. */
    month: string;
    nightly: Paid;
    /** The commands that were run in this checkout. */
    here: Paid;
}
/** The latest month comes first. */
export declare function spendByMonth(nights: readonly {
    at: string;
    spent?: Paid;
}[], here: readonly SpendRecord[]): MonthlySpend[];
