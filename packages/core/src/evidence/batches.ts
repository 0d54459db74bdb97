/** A check draws a first batch, and a fresh one only to confirm a drop. */
import { count } from "../common/numbers.ts";
import type { SampleResult, Slot } from "./records.ts";

/** `all` adds the samples that were drawn to look closer at single cases. They would bias any figure over many cases. */
export type Batches = "first" | "fresh" | "both" | "all";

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
