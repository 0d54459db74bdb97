import type { BestApproved } from "../comparison/comparison.ts";
import { type Baseline } from "./format.ts";
export declare function bestApproved({ bestPromotedAt, cases }: Baseline): BestApproved | undefined;
/** The new baseline, with its distance from the best that was approved before it. */
export declare function withBestRemembered(previous: Baseline | undefined, next: Baseline): Baseline;
