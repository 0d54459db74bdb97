/** How two sides differ, apart from what the gates say: their cases, prompts, settings and figures. */
import { type Change } from "../changes/changes.ts";
import type { TextDiff } from "../changes/text-diff.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Decision, Sides } from "../gate/compare.ts";
import { type CaseScore, type MovedCase } from "../gate/moved-cases.ts";
import { type Metric } from "../suite/gate-config.ts";
export interface Differences {
    cases: Record<"worse" | "better" | "undecided" | "added" | "removed" | "edited" | "skipped", string[]>;
    moved: MovedCase[];
    /** New and edited cases, which are not compared. */
    notInBaseline: (CaseScore & {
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
/** `before` is as it was approved, so that changed checks and judges show. */
export declare function differencesOf({ pairs, moved }: Decision, { today, before, after }: Sides, skipped?: readonly string[]): Differences;
/** Each gated metric on both sides, with no verdict on it. */
export declare function shiftsOf({ statuses }: Decision): Shift[];
/** Cost and latency, where they moved beyond noise and far enough to be worth telling. */
export declare function movedOperations({ pairs }: Decision, approved: Evidence | undefined): Shift[];
