/** Reports on calibrating, promoting and moving a baseline. */
import type { Calibration } from "../baseline/calibration.ts";
import type { BaselineChoice } from "../baseline/choose.ts";
import { type Baseline } from "../baseline/format.ts";
import type { Migration } from "../baseline/migration.ts";
import { type Move } from "../baseline/move.ts";
import type { Acceptance } from "../baseline/acceptance.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { type Surroundings } from "./comparison-report.ts";
import { type Report } from "./document.ts";
export declare function calibrationReport(calibration: Calibration): Report;
/** On a change to a branch, given which baseline it was gated against. */
export declare function changeReport(comparison: Comparison, { baseline, replaced, note }: BaselineChoice, migrations: readonly Migration[], { notes, howToAccept }?: Surroundings): Report;
/** For a baseline that the Action made: all that a reviewer needs. */
export declare function renewalReport({ baseline, calibration, move, audits, migration, kept }: Acceptance, introduction: string): Report;
export declare function promotionReport(baseline: Baseline, title: string, move?: Move): Report;
export declare function acceptanceReport({ baseline, move, calibration, samples, kept }: Acceptance): Report;
