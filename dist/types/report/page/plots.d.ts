import type { HistoryPoint } from "../../run/history.ts";
export declare function trendPlots(history: readonly HistoryPoint[]): string;
