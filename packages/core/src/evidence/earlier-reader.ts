/**
 * Up to version 0.2, stillgood misread some replies, and a baseline keeps only what was read. So that an upgrade does not
 * look like a change of the feature, each reply says whether that version would have read it otherwise.
 */
import type { Evidence } from "./evidence.ts";
import type { SampleResult } from "./records.ts";
import type { Snapshot } from "./snapshot.ts";

export function isByEarlierReader({ config }: Snapshot): boolean {
  return config.reader === undefined;
}

/** Old costs cannot be mended, since the counts that were missed are not stored. So new ones are counted in the old way. */
export function costedLike(
  baseline: Evidence | undefined,
  results: readonly SampleResult[],
): readonly SampleResult[] {
  return baseline && isByEarlierReader(baseline)
    ? results.map((one) => (one.earlierCostUsd === undefined ? one : { ...one, costUsd: one.earlierCostUsd }))
    : results;
}

/** Why a failed gate may be no fault of the change. */
export function earlierReaderProblem(baseline: Evidence, { served }: Evidence): string | undefined {
  // The other misreadings are mended in the stored replies, where there are any.
  const isUnmended = served.misreadings?.some((kind) => kind === "lost" || !baseline.samples);
  return isByEarlierReader(baseline) && isUnmended
    ? "it does worse than the baseline, but the earlier version of stillgood that made the baseline misread " +
        "replies like these, so the fault may be an old one. Look at the cases, then run `stillgood accept` on your main branch."
    : undefined;
}
