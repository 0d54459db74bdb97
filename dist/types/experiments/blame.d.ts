/** After a confirmed drop beside a change: was it the change, and which part of it? */
import type { FileChange } from "../changes/change.ts";
import type { DropCause } from "../comparison/cause.ts";
import type { Comparison } from "../comparison/comparison.ts";
import type { Grading } from "../grading/grading.ts";
/** Undefined unless the check failed, the target is live, and something has changed. `isOld` is for a stored run. */
export declare function findCause(grading: Grading, comparison: Comparison, change: FileChange | undefined, isOld: boolean): Promise<DropCause | undefined>;
