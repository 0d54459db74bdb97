import type { SampleResult, Slot } from "./records.ts";
/** `all` adds the samples that were drawn to look closer at single cases. They would bias any figure over many cases. */
export type Batches = "first" | "fresh" | "both" | "all";
export declare function isInBatch({ batch, extra }: Slot, batches: Batches): boolean;
export declare function inBatches(results: readonly SampleResult[], batches: Batches): SampleResult[];
export declare function plannedIn(results: readonly SampleResult[], batch: SampleResult["batch"]): number;
