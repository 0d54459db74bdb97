import type { Evidence } from "../run/run.ts";
import type { FrozenText, Snapshot } from "../suite/setup.ts";
import { type TextDiff } from "./text-diff.ts";
export interface Change {
    kind: "judge" | "stale" | "model" | "served" | "checks" | "rule" | "price" | "fingerprint";
    text: string;
}
type Described = Pick<Evidence, "setup" | "served">;
export declare function keysOf(a: object, b: object): string[];
export declare function differs(a: unknown, b: unknown): boolean;
export declare function fromTo(a: unknown, b: unknown): string;
export declare function settingChanges(before: Record<string, unknown>, after: Record<string, unknown>): string[];
/** Only a revision that is new counts: a short run may meet just one of several that the baseline met. */
export declare function servedChange(before?: readonly string[], after?: readonly string[]): string | undefined;
export declare function textDiffs(before: Record<string, FrozenText>, after: Record<string, FrozenText>): TextDiff[];
export declare function targetChanges(before: Described, after: Described): Change[];
export declare function checkChanges(before: Snapshot, after: Snapshot): Change[];
export {};
