/**
 * Up to version 0.2, stillgood misread some replies, and a baseline keeps only what was read. So that an upgrade does not
 * look like a change of the feature, each reply says whether that version would have read it otherwise.
 */
import type { Evidence } from "./evidence.ts";
import type { SampleResult } from "./records.ts";
import type { Snapshot } from "./snapshot.ts";
export declare function isByEarlierReader({ config }: Snapshot): boolean;
/** Old costs cannot be mended, since the counts that were missed are not stored. So new ones are counted in the old way. */
export declare function costedLike(baseline: Evidence | undefined, results: readonly SampleResult[]): readonly SampleResult[];
/** Why a failed gate may be no fault of the change. */
export declare function earlierReaderProblem(baseline: Evidence, { served }: Evidence): string | undefined;
