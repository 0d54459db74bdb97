import type { HistoryPoint } from "../evidence/history.ts";
import { type Report } from "./document.ts";
import { type Named } from "./figures.ts";
import { type MonthlySpend } from "../evidence/spend-record.ts";
export interface Trend extends Named {
    name: string;
    values: (number | null)[];
}
export declare function trendsOf(points: readonly HistoryPoint[]): Record<"Quality" | "Operations", Trend[]>;
/** What happened between each point and the one before it. */
export declare function breaksIn(points: readonly HistoryPoint[]): string[][];
export declare function historyReport(suite: string, all: readonly HistoryPoint[], spend?: readonly MonthlySpend[]): Report;
