import { StillgoodError } from "../common/errors.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { RunHeader } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../suite/suite.ts";
import type { Baseline } from "./format.ts";
import { type Migration } from "./migration.ts";
export declare const CALIBRATE_AGAIN = "Run `stillgood accept`, which draws new samples.";
export declare function promotionError(reason: string): StillgoodError;
export declare function stopPromotionIf(problem: string | undefined): void;
/** Why these runs may not be promoted, as far as that shows before the median is chosen. */
export declare function runsProblem(runs: readonly Run[], session: Session): string | undefined;
export declare function newJudgeProblem(previous: Baseline | undefined, next: Evidence, migrations: readonly Migration[]): string | undefined;
/** Why a bare `promote` may not take the latest calibration, given the headers of its runs. */
export declare function calibrationProblem(headers: readonly RunHeader[], present: Baseline | undefined): string | undefined;
export declare function evidenceProblem(run: Run, suite: Suite, ids: readonly string[]): string | undefined;
export declare function undecidedProblem(run: Run, suite: Suite, ids: readonly string[]): string | undefined;
