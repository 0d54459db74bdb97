/** A check draws a first batch, and a fresh one only to confirm a drop. */
import { count } from "../common/numbers.ts";
import type { SampleResult, Slot } from "./records.ts";

export type Batches = "first" | "fresh" | "both";

/** Samples that were drawn only for the report belong to no batch. */
export function isInBatch({ batch, extra }: Slot, batches: Batches): boolean {
  return extra !== "diagnosis" && (batches === "both" || batch === (batches === "first" ? 1 : 2));
}

export function inBatches(results: readonly SampleResult[], batches: Batches): SampleResult[] {
  return results.filter((result) => isInBatch(result, batches));
}

export function plannedIn(results: readonly SampleResult[], batch: SampleResult["batch"]): number {
  return count(results, (result) => result.batch === batch && !result.extra);
}
