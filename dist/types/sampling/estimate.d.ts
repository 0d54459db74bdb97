import type { Evidence } from "../evidence/evidence.ts";
import type { Suite } from "../suite/suite.ts";
export interface Estimate {
    /** For a check that passes, after an edit that reaches every case. */
    checkUsd: number;
    acceptUsd: number;
    /** `samples` is what stored samples cost. `prompts` is the price of the prompts' length, and leaves out judges. */
    basis: "samples" | "prompts";
}
export declare const ASSUMED_REPLY_TOKENS = 200;
/** Undefined where no price is known. `stored` is a baseline or a run, and `runs` is how many an accept makes. */
export declare function estimateOf(suite: Suite, stored: Evidence | undefined, runs: number): Promise<Estimate | undefined>;
