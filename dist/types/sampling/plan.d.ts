import type { Suite } from "../suite/suite.ts";
import type { Session } from "../session/session.ts";
import type { Estimate } from "./estimate.ts";
export interface Validation {
    suite: string;
    cases: number;
    skipped: number;
    samples: number;
    /** For one full run, before retries and redraws. */
    calls: number;
    judgeCalls: number;
    /** Missing where no price is known. */
    estimate?: Estimate;
    /** Variables that a run will need and that are not set here. */
    missingEnv: string[];
    /** Why a check would be inconclusive today. */
    blockers: string[];
    warning?: string;
    /** What does not reach the target, and checks that may be unable to fail. */
    notes: string[];
}
export declare const TOO_SMALL = "No baseline can be made";
/** What a run would take, and what would stand in its way. */
export declare function planOf({ suite, routing, context }: Session): Validation;
export declare function tooFewCases({ cases, coverage }: Suite): string | undefined;
