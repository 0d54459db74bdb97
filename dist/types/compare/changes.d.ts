import type { Evidence } from "../run/run.ts";
import type { FrozenText, Snapshot } from "../suite/setup.ts";
import { type TextDiff } from "./text-diff.ts";
export interface Change {
    kind: "judge" | "model" | "served" | "checks" | "rule" | "fingerprint";
    text: string;
}
type Described = Pick<Evidence, "setup" | "served">;
export declare function textDiffs(before: Record<string, FrozenText>, after: Record<string, FrozenText>): TextDiff[];
export declare function targetChanges(before: Described, after: Described): Change[];
/** The judges that answer as another revision now, under whatever name. */
export declare function judgesServedAnew(before: Described, after: Described): string[];
/** A first judge, or the last one's removal, changes the checks but swaps no ruler. */
export declare function judgeChanges(before: Described, after: Described): {
    changes: Change[];
    diffs: TextDiff[];
};
export declare function checkChanges(before: Snapshot, after: Snapshot): Change[];
export declare function ruleChanges(before: Snapshot, after: Snapshot): Change[];
export {};
