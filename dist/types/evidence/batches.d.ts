import type { SampleResult, Slot } from "./records.ts";
/** `all` adds the samples that were drawn to look closer at single cases. They would bias any figure over many cases. */
export type Batches = "first" | "fresh" | "both" | "all";
/** Asks for some cases to be brought up to `rounds` samples each in one batch. */
export interface SamplesNeeded extends Slot {
    cases: readonly {
        id: string;
    }[];
    rounds: number;
}
export declare function isInBatch({ batch, extra }: Slot, batches: Batches): boolean;
export declare function inBatches(results: readonly SampleResult[], batches: Batches): SampleResult[];
export declare function plannedIn(results: readonly SampleResult[], batch: SampleResult["batch"]): number;
/** How many of a case's samples count towards a need in this slot. For a closer look, all of them do. */
export declare function drawnFor(results: readonly SampleResult[], { batch, extra }: Slot): number;
