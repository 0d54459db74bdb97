import type { PlotPoint } from "./trend-points.ts";
/** `run` is the one that the page is about. */
export declare function trendPlots(history: readonly PlotPoint[], run: string): string;
