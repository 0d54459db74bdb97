import { type Differences, type Shift } from "../compare/comparison.ts";
import { type Baseline } from "./format.ts";
/** What a promotion approves: one baseline against the one before it, each under its own rules. */
export interface Move extends Differences {
    shifts: Shift[];
    to: Pick<Baseline, "promotedAt" | "note" | "calibrated">;
}
export declare function moveBetween(from: Baseline, to: Baseline): Move;
