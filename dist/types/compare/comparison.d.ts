/** Everything that a report says about one run against one baseline. */
import { type Evidence, type Run } from "../run/run.ts";
import type { Spending } from "../run/tally.ts";
import type { Snapshot } from "../suite/setup.ts";
import type { Verdict } from "../verdicts/verdict.ts";
import { type Change } from "./changes.ts";
import type { Decision } from "./decide.ts";
import { type CaseScore, type MovedCase } from "./movement.ts";
import { type Pair } from "./pairs.ts";
import type { TextDiff } from "./text-diff.ts";
import type { Metric } from "../suite/suite-schema.ts";
/** How two sides differ, before any gate has its say. */
export interface Differences {
    cases: Record<"worse" | "better" | "undecided" | "added" | "removed" | "edited", string[]>;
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
export interface Example {
    verdict: Verdict;
    output: string;
    reason?: string;
}
export interface Comparison extends Decision, Differences {
    suite: string;
    run: Run;
    /** What the run was held against: a baseline, or another run. */
    reference?: {
        run: string;
        at: string;
        commit?: string;
        dirty?: boolean;
        note?: string;
        calibrated: boolean;
        ageDays: number;
    };
    /** Why quality could not be judged at all. */
    blocks: string[];
    /** The baseline's own replies under its checks and under today's: the shift of scale. */
    rescored?: Shift[];
    /** What the judges spent on that. */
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
    }[];
    /** Subjects of the commits since the baseline, given where nothing tracked changed. */
    commits?: string[];
}
/** `today` gives the rules and the cases; `candidate` gives the prompts and the target that were run. */
export declare function differencesOf(pairs: readonly Pair[], today: Snapshot, baseline: Evidence | undefined, candidate: Pick<Evidence, "setup" | "served">, skipped?: readonly string[]): Differences;
/** Every gated metric on both sides, with no verdict on it. */
export declare function shiftsOf(pairs: readonly Pair[], { setup: { rules } }: Snapshot): Shift[];
