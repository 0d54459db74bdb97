import type { Suite } from "../suite/suite.ts";
import type { Session } from "./session.ts";
export interface Validation {
    suite: string;
    cases: number;
    skipped: number;
    samples: number;
    /** For one full run, before retries and redraws. */
    calls: number;
    judgeCalls: number;
    /** Variables that a run will need and that are not set here. */
    missingEnv: string[];
    /** Why a check would be inconclusive today. */
    blockers: string[];
    warning?: string;
}
export declare const TOO_SMALL = "No baseline can be made";
/** What a run would take, and what would stand in its way. */
export declare function planOf({ suite, routing, context }: Session): Validation;
export declare function tooFewCases({ cases, coverage }: Suite): string | undefined;
