import type { Evidence } from "../run/run.ts";
import { type Change } from "./changes.ts";
import { type TextDiff } from "./text-diff.ts";
export type Ruled = Pick<Evidence, "setup" | "cases" | "served">;
/** The judges that answer as another revision now, under whatever name. */
export declare function judgesServedAnew(before: Evidence["served"], after: Evidence["served"]): string[];
/** A first judge, or the last one's removal, changes the checks but swaps no ruler. */
export declare function judgeChanges(before: Ruled, after: Ruled): {
    changes: Change[];
    diffs: TextDiff[];
};
