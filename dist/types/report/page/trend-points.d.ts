import type { Comparison } from "../../comparison/comparison.ts";
import { type HistoryPoint } from "../../evidence/history.ts";
export interface PlotPoint extends HistoryPoint {
    /** Set where the checks have changed since the point before it. */
    isRegraded?: boolean;
}
export declare function historyUpTo(comparison: Comparison, history: readonly HistoryPoint[]): PlotPoint[];
