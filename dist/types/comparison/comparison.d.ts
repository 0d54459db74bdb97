/** Everything that a report says about one run against one baseline. */
import type { Compared } from "../evidence/compared.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Run } from "../evidence/run.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import type { Spending } from "../evidence/tally.ts";
import type { Pair } from "../gate/pairs.ts";
import type { GateStatuses, Outcome } from "../gate/result.ts";
import type { Verdict } from "../model/verdict.ts";
import type { DropCause } from "./cause.ts";
import type { Differences, Shift } from "./differences.ts";
import type { PreferenceTally } from "./preferences.ts";
import type { SentChanges } from "../changes/sent-changes.ts";
/** The baseline, or the other run, that a run is held against. */
export interface Reference {
    /** As it was approved. */
    evidence: Evidence;
    /** A baseline's own hash. It is unset for a run. */
    hash?: string;
    about: Omit<NonNullable<Comparison["against"]>, "ageDays">;
}
/** An earlier baseline that did better on the same cases. */
export interface BestApproved {
    promotedAt: string;
    /** How far the pass rate of the present one lies below it. */
    distance: number;
}
export interface Example {
    verdict: Verdict;
    score?: number;
    output: string;
    reason?: string;
    /** Its tool calls, in order. */
    steps?: string[];
}
/** Where a trajectory left the baseline's. A side that made no call at that step has none. */
export interface Departure {
    step: number;
    before?: string;
    now?: string;
}
export interface Comparison extends Omit<GateStatuses, "outcome">, Differences {
    outcome: Outcome;
    suite: string;
    run: Run;
    /** What the run was held against: a baseline, or another run. */
    against?: {
        run: string;
        at: string;
        commit?: string;
        dirty?: boolean;
        note?: string;
        calibrated: boolean;
        ageDays: number;
        best?: BestApproved;
    };
    /** After a failure beside a changed prompt or setting: what experiments found. */
    cause?: DropCause;
    /** Set where an observed app sends other requests than the baseline's. */
    sent?: SentChanges;
    /** Set where the app calls models and the baseline has no observations, so that the wire decided no verdict. */
    isBaselineUnobserved?: boolean;
    /** How many cases were not sampled, because they send the same requests as in the baseline. */
    reused: number;
    /** Set where the run is older than an edit to the feature. */
    stale?: string;
    /** The one of `coverageProblems` that is about the run's age, the checks or the judges, and not about missing samples. */
    doubt?: string;
    /** Of the run's samples, as today's checks grade them. */
    verdicts: Partial<Record<Verdict, number>>;
    /** Cost and latency, where they moved beyond noise, gated or not. */
    operations: Shift[];
    /** Set where the check would miss even a large drop. */
    isTooNoisy?: boolean;
    /** Why quality could not be judged at all. */
    blockers: string[];
    /** How the baseline's own figures moved when its replies were graded again. */
    rescored?: Shift[];
    /** What the judges spent on grading either side's stored replies again. */
    rescoringUsage?: Spending;
    judges: {
        name: string;
        isAudited: boolean;
    }[];
    skipped: {
        id: string;
        reason: string;
    }[];
    /** A reply from before and after, for the cases that moved most. */
    examples: {
        id: string;
        before?: Example;
        now?: Example;
        departure?: Departure;
    }[];
    /** For each `preference` check. */
    preferences?: PreferenceTally[];
    /** Unless it passed with the same requests: the changed files that could affect the app, from the root of the repository. */
    changedFiles?: string[];
    /** For `toPage`. It is a function, so that it stays out of the JSON. */
    evidence: () => ComparedRuns;
}
export interface ComparedRuns extends Compared {
    pairs: readonly Pair[];
    today: Snapshot;
    /** Both sides, under today's checks. */
    before: Evidence | undefined;
    after: Evidence;
    /** The baseline's hash. */
    baseline?: string;
    /** Whether the baseline is graded by other checks, thresholds or judges than it was approved under. */
    isRegraded: boolean;
}
/** Where the approved version does no better today, the drop is real but the change did not cause it. */
export declare function withCause(comparison: Comparison, cause: DropCause | undefined): Comparison;
