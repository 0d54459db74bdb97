import type { Evidence } from "../run/run.ts";
import { type Change } from "./changes.ts";
import { type TextDiff } from "./text-diff.ts";
export type Ruled = Pick<Evidence, "config" | "cases" | "served">;
/** A first judge, or the last one's removal, changes the checks but swaps no ruler. */
export declare function judgeChanges(before: Ruled, after: Ruled): {
    changes: Change[];
    diffs: TextDiff[];
};
