import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";
import { type Pair } from "./pairs.ts";
import type { GateResult, Outcome } from "./result.ts";
import { type SamplesNeeded } from "./rule.ts";
export interface Situation {
    pairs: readonly Pair[];
    rules: Rules;
    full: boolean;
    /** How many cases the baseline has. Undefined where there is none. */
    approved?: number;
    /** For each case whose input was edited, its results on the old input. */
    beforeEdit?: ReadonlyMap<string, readonly SampleResult[]>;
    /** Set where quality cannot be judged at all, as under a judge whose audit is stale. */
    isBlocked: boolean;
    hadOutage?: boolean;
    /** Reasons of the caller's why no pass would count. */
    doubts?: readonly string[];
}
export interface Decision {
    outcome: Outcome;
    gates: GateResult[];
    /** Why coverage does not hold. */
    coverageProblems: string[];
}
/** The samples that some gate still needs. Empty once all are settled. */
export declare function samplesNeeded(situation: Situation): SamplesNeeded[];
/** `canConfirm` says whether a suspected drop would have been given a fresh batch. */
export declare function decide(situation: Situation, canConfirm: boolean): Decision;
