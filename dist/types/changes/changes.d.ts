import type { Evidence } from "../evidence/evidence.ts";
import { type Snapshot } from "../evidence/snapshot.ts";
import { type TextDiff } from "./text-diff.ts";
export interface Change {
    kind: "judge" | "code" | "model" | "served" | "checks" | "rule" | "price" | "fingerprint";
    text: string;
}
export declare function keysOf(a: object, b: object): string[];
export declare function differs(a: unknown, b: unknown): boolean;
/** To follow the name of a setting whose two values differ. */
export declare function fromTo(a: unknown, b: unknown): string;
export declare function settingChanges(before: Record<string, unknown>, after: Record<string, unknown>): string[];
export declare function servedChange(before?: readonly string[], after?: readonly string[]): string | undefined;
/** The prompts, the tracked files, and the files that several cases read on both sides. */
export declare function promptDiffsBetween({ config: before }: Pick<Snapshot, "config">, { config: after }: Pick<Snapshot, "config">): TextDiff[];
/** Format 1 did not record the code, so there it is not known to differ. */
export declare function isCodeEdited({ config: before }: Pick<Snapshot, "config">, { config: after }: Pick<Snapshot, "config">): boolean;
export declare function targetChanges(before: Evidence, after: Evidence): Change[];
export declare function checkChanges(before: Snapshot, after: Snapshot): Change[];
