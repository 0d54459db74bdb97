import type { Snapshot } from "../evidence/snapshot.ts";
import { type Change } from "./changes.ts";
export declare function ruleChanges(before: Snapshot, after: Snapshot): Change[];
export declare function skipChanges(ids: readonly string[]): Change[];
