/** A check draws a first batch, and a fresh one only to confirm a drop. */
import { count } from "../common/numbers.ts";
import type { SampleResult, Slot } from "./records.ts";

/** `all` adds the samples that were drawn to look closer at single cases. They would bias any figure over many cases. */
export type Batches = "first" | "fresh" | "both" | "all";

/** Asks for some cases to be brought up to `rounds` samples each in one batch. */
export interface SamplesNeeded extends Slot {
  cases: readonly { id: string }[];
  rounds: number;
}

export function isInBatch({ batch, extra }: Slot, batches: Batches): boolean {
  if (batches === "all") return true;
  return extra !== "diagnosis" && (batches === "both" || batch === (batches === "first" ? 1 : 2));
}

export function inBatches(results: readonly SampleResult[], batches: Batches): SampleResult[] {
  return results.filter((result) => isInBatch(result, batches));
}

export function plannedIn(results: readonly SampleResult[], batch: SampleResult["batch"]): number {
  return count(results, (result) => result.batch === batch && !result.extra);
}

/** How many of a case's samples count towards a need in this slot. For a closer look, all of them do. */
export function drawnFor(results: readonly SampleResult[], { batch, extra }: Slot): number {
  return extra ? results.length : plannedIn(results, batch);
}
