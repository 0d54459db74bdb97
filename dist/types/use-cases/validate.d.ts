import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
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
    blocks: string[];
    warning?: string;
}
/** Loads all that a run would load, and makes no paid call. */
export declare function validate(suite: Suite, options?: Options): Promise<Validation>;
/** Throws for the first variable that a run would miss. */
export declare function requireKeys(suite: Suite, { env }: Options): void;
