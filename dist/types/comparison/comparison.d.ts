/** Everything that a report says about one run against one baseline. */
import { type Change } from "../changes/changes.ts";
import type { TextDiff } from "../changes/text-diff.ts";
import type { DropCause } from "../experiments/cause.ts";
import type { Decision } from "../gate/decide.ts";
import { type Pair } from "../gate/pairs.ts";
import { type Verdict } from "../model/verdict.ts";
import type { Compared } from "../run/compared.ts";
import { type Evidence, type Run } from "../run/run.ts";
import type { Served } from "../run/served.ts";
import type { Snapshot } from "../run/snapshot.ts";
import type { Spending } from "../run/tally.ts";
import { type Metric } from "../suite/gate-config.ts";
import { type CaseScore, type MovedCase } from "./movement.ts";
import type { PreferenceTally } from "./preferences.ts";
/** How two sides differ, before any gate has its say. */
export interface Differences {
    cases: Record<"worse" | "better" | "undecided" | "added" | "removed" | "edited" | "skipped", string[]>;
    moved: MovedCase[];
    /** New and edited cases, which no baseline guards yet. */
    unguarded: (CaseScore & {
        id: string;
    })[];
    promptDiffs: TextDiff[];
    judgeDiffs: TextDiff[];
    changes: Change[];
}
/** One metric on two sides. */
export interface Shift {
    metric: Metric;
    family?: string;
    check?: string;
    before: number | null;
    after: number | null;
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
export interface Comparison extends Decision, Differences {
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
    /** Set where the run is older than an edit to the feature. */
    stale?: string;
    /** Of the run's samples, as today's checks grade them. */
    verdicts: Partial<Record<Verdict, number>>;
    /** Cost and latency, where they moved beyond noise, gated or not. */
    operations: Shift[];
    /** Set where the check would miss even a large drop. */
    isTooNoisy?: boolean;
    /** Why quality could not be judged at all. */
    blockers: string[];
    /** The baseline's own replies under its checks and under today's: the shift of scale. */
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
    /** Subjects of the commits since the baseline, given where nothing tracked changed. */
    commits?: string[];
    /** For `toPage`. It is a function, so that it stays out of the JSON. */
    evidence: () => ComparedRuns;
}
export interface ComparedRuns extends Compared {
    pairs: readonly Pair[];
    today: Snapshot;
    /** The models that answered and judged the run. */
    served: Served;
    /** The baseline's hash. */
    baseline?: string;
    /** Whether the baseline is graded by other checks, thresholds or judges than it was approved under. */
    isRegraded: boolean;
}
/** `today` gives the rules and the cases; `candidate` gives the prompts and the target that were run. */
export declare function differencesOf(pairs: readonly Pair[], today: Snapshot, baseline: Evidence | undefined, candidate: Pick<Evidence, "config" | "served">, skipped?: readonly string[]): Differences;
export declare function verdictsIn(pairs: readonly Pair[]): Comparison["verdicts"];
/** Every gated metric on both sides, with no verdict on it. */
export declare function shiftsOf(pairs: readonly Pair[], { config: { rules } }: Snapshot): Shift[];
export declare function movedOperations(pairs: readonly Pair[]): Shift[];
/** Where the approved version does no better today, the drop is real, and is no verdict on the change. */
export declare function withCause(comparison: Comparison, cause: DropCause | undefined): Comparison;
