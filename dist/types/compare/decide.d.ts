import { type Measure } from "../run/metrics.ts";
import type { Rules } from "../suite/setup.ts";
import type { Metric } from "../suite/suite-schema.ts";
import { type Pair } from "./pairs.ts";
import type { Cause, Status, Want } from "./standing.ts";
export type Outcome = Status | "no-baseline";
export interface GateResult {
    metric: Metric | "coverage";
    family: string | null;
    check?: string;
    baseline: number | null;
    current: number | null;
    status: Status;
    cause?: Cause;
    /** For a metric that goes by majority, such as 16 of 21. */
    counts?: {
        baseline?: Measure;
        current: Measure;
    };
    floor?: number;
    ceiling?: number;
    /** The value that the floor or ceiling was held against: it covers new cases too. */
    bounded?: number | null;
    tolerance?: number;
    /** How large a drop noise alone can make, on the samples that were drawn. */
    noise?: number;
    /** The smallest drop that this gate could have seen. */
    smallestDrop?: number;
    /** The chance that noise alone looks this bad. Given only where the drop is past the tolerance. */
    p?: number;
}
export interface Situation {
    pairs: readonly Pair[];
    rules: Rules;
    full: boolean;
    hasBaseline: boolean;
    /** Set where quality cannot be judged at all, as under a judge whose audit is stale. */
    isBlocked: boolean;
    hadOutage?: boolean;
    /** A reason of the caller's why coverage does not hold. */
    doubt?: string;
}
export interface Decision {
    outcome: Outcome;
    gates: GateResult[];
    /** Why coverage does not hold. */
    coverageProblems: string[];
}
/** The samples that some gate still needs. Empty once all are settled. */
export declare function wantedSamples(situation: Situation): Want[];
/** `canConfirm` says whether a suspected drop would have been given a fresh batch. */
export declare function decide(situation: Situation, canConfirm: boolean): Decision;
