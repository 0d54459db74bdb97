import type { Differences, Shift } from "../compare/comparison.ts";
import type { TextDiff } from "../compare/text-diff.ts";
import { type Block, type Limits } from "./document.ts";
export declare function sideBySide({ promptDiffs, moved }: Differences, limits: Limits, whenNoneMoved: string): Block[];
export declare function diffBlocks(diffs: readonly TextDiff[], limits: Limits): Block[];
export declare function caseSetChanges({ cases, unguarded }: Differences, approval: string): (string | false)[];
export declare function shiftTable(shifts: readonly Shift[], sides: [string, string], { rows }: Limits): Block[];
