/** What commands have spent, for `history` to add up. */
import * as z from "zod";
import { rounded, sum } from "../common/numbers.ts";

export const paidSchema = z.object({
  /** To the target and the judges together. */
  calls: z.int(),
  /** Null where some call had no known price. */
  costUsd: z.number().nullable(),
});
export type Paid = z.output<typeof paidSchema>;

export const spendRecordSchema = paidSchema.extend({ at: z.string() });
export type SpendRecord = z.output<typeof spendRecordSchema>;

export function totalPaid(all: readonly Paid[]): Paid {
  const costs = all.flatMap(({ costUsd }) => costUsd ?? []);
  return {
    calls: sum(all.map(({ calls }) => calls)),
    costUsd: costs.length < all.length ? null : rounded(sum(costs)),
  };
}

export interface MonthlySpend {
  /** As in 2027-01. */
  month: string;
  nightly: Paid;
  /** The commands that were run in this checkout. */
  here: Paid;
}

/** The latest month comes first. */
export function spendByMonth(
  nights: readonly { at: string; spent?: Paid }[],
  here: readonly SpendRecord[],
): MonthlySpend[] {
  const nightly = nights.flatMap(({ at, spent }) => (spent ? { at, ...spent } : []));
  const months = new Set([...nightly, ...here].map(({ at }) => at.slice(0, 7)));
  return [...months]
    .sort()
    .reverse()
    .map((month) => {
      const totalIn = (records: readonly SpendRecord[]): Paid =>
        totalPaid(records.filter(({ at }) => at.startsWith(month)));
      return { month, nightly: totalIn(nightly), here: totalIn(here) };
    });
}
