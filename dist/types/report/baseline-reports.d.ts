/** Reports on calibrating, promoting and moving a baseline. */
import type { Move } from "../baseline/move.ts";
import type { Comparison } from "../compare/comparison.ts";
import type { Renewal } from "../use-cases/renew.ts";
import type { Calibration } from "../use-cases/run.ts";
import { type Report } from "./document.ts";
export declare function calibrationReport(calibration: Calibration): Report;
/** For a change that itself moves the baseline. The move leads: passing against one's own baseline says little. */
export declare function movedBaselineReport(move: Move, comparison: Comparison, verdict: Report): Report;
export declare function renewalReport({ baseline, calibration, move, audits, migration }: Renewal, introduction: string): Report;
