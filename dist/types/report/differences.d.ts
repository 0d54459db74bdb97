/** The heart of every report: the prompt diff and the cases that moved, side by side. */
import type { TextDiff } from "../changes/text-diff.ts";
import type { BestApproved } from "../comparison/comparison.ts";
import type { Differences, Shift } from "../comparison/differences.ts";
import { type Block, type Limits } from "./document.ts";
export declare function sideBySide({ promptDiffs, moved }: Differences, limits: Limits, whenNoneMoved: string): Block[];
export declare function diffBlocks(diffs: readonly TextDiff[], limits: Limits): Block[];
export declare function caseSetChanges({ cases, notInBaseline }: Differences, approval: string): (string | false)[];
export declare function shiftTable(shifts: readonly Shift[], sides: [string, string], { rows }: Limits): Block[];
export declare function bestLine(subject: string, best: BestApproved | undefined): string | undefined;
