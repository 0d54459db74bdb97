import type { Evidence } from "../evidence/evidence.ts";
import { type Change } from "./changes.ts";
import { type TextDiff } from "./text-diff.ts";
/** A first judge, or the last one's removal, is a change of checks and not of judge. */
export declare function judgeChanges(before: Evidence, after: Evidence): {
    changes: Change[];
    diffs: TextDiff[];
};
