import type { SampleResult } from "./records.ts";
import type { Samples } from "./samples.ts";
import { type Served } from "./served.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Spending } from "./tally.ts";
import type { Sent } from "./sent.ts";
/**
 * One side of a comparison: what was asked, under which settings, and how each sample did. It is the same for a
 * baseline, a run, a control and a variant.
 */
export interface Evidence extends Snapshot {
    /** By the id of the case. */
    results: ReadonlyMap<string, readonly SampleResult[]>;
    served: Served;
    /** What the app sent to models. Missing where it was not observed. */
    sent?: Sent;
    /** The raw replies, where they were kept. */
    samples?: Samples;
    /** The cases with a reply that waits for a person's label. */
    awaitingReview?: ReadonlySet<string>;
    /** The cases that are known to do exactly as in the baseline. They need no samples, and add no noise. */
    unchanged?: ReadonlySet<string>;
    /** Set where its replies were graded again, because the checks or judges have changed since. */
    regraded?: {
        /** What the judges spent on that. */
        judging: Spending;
        /** Whether the user's own checks now grade them differently, though no hash shows an edit. */
        hasUnseenEdit: boolean;
    };
    /** Why it cannot be compared: it had to be graded again, and could not be. */
    blocker?: string;
}
/** For a side that has not been sampled yet. */
export declare function noEvidence(snapshot: Snapshot): Evidence;
/** The samples of both together. They must be of one version of the feature. */
export declare function pooled(first: Evidence, second: Evidence): Evidence;
/** Some evidence in which the cases that `other` has sampled take their results from there. */
export declare function overlaid(evidence: Evidence, other: Evidence): Evidence;
