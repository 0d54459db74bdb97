import type { SampleResult } from "./records.ts";
import type { Samples } from "./samples.ts";
import type { Served } from "./served.ts";
import type { Snapshot } from "./snapshot.ts";

/**
 * One side of a comparison: what was asked, under which settings, and how each sample did. It is the same for a
 * baseline, a run, a control and a variant.
 */
export interface Evidence extends Snapshot {
  /** By the id of the case. */
  results: ReadonlyMap<string, readonly SampleResult[]>;
  served: Served;
  /** The raw replies, where they were kept. */
  samples?: Samples;
  /** The cases with a reply that waits for a person's label. */
  awaitingReview?: ReadonlySet<string>;
}
