import type { Snapshot } from "../run/snapshot.ts";
import { type Change } from "./changes.ts";
export declare function ruleChanges(before: Snapshot, after: Snapshot): Change[];
export declare function skipChanges(ids: readonly string[]): Change[];
