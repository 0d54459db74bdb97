/** Which baseline a change is gated against: its own copy, which it may have edited, or the base branch's. */
import { StillgoodError } from "../common/errors.ts";
import type { Baseline } from "./format.ts";
export interface BaseCopy {
    baseline: Baseline;
    /** From the root of the repository. */
    path: string;
    /** Whether it belongs to the name, tenant or place that the suite had before this change. */
    isRenamed: boolean;
}
export interface BaselineChoice {
    baseline?: Baseline;
    /** The base branch's baseline, where this change replaces it. */
    replaced?: Baseline;
    /** Whether the baseline is older than the change, so that the change starts at the merge base. */
    isFromBase?: boolean;
    /** Why nothing can be compared. */
    blocker?: string;
    note?: string;
}
/** `base` is undefined where the base branch has no baseline. */
export declare function chooseBaseline(own: Baseline | undefined, base: BaseCopy | "unreadable" | undefined): BaselineChoice;
export declare function renamedError(leftBehind: string): StillgoodError;
