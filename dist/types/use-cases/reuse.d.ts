import { type Baseline } from "../baseline/format.ts";
import type { DropCause } from "../comparison/cause.ts";
import type { Comparison, Reference } from "../comparison/comparison.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Reuse } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import { type Samples } from "../evidence/samples.ts";
import type { Grading } from "../grading/grading.ts";
import { type KeptSamples } from "../reuse/kept-samples.ts";
import type { Session } from "../session/session.ts";
import type { Store } from "../store/store.ts";
export interface Savings {
    /** For the run's header. */
    reuse: Reuse;
    /** An earlier push's run, and its samples under today's checks. */
    taken?: {
        run: Run;
        samples: Samples;
        regraded: Evidence["regraded"];
    };
}
/** Undefined where the suite reuses nothing. A `full` check saves nothing itself, and later pushes may take it over. */
export declare function savingsOf(grading: Grading, reference: Reference, store: Store | undefined, full: boolean): Promise<Savings | undefined>;
/** The samples that an accept keeps from the baseline. `check` is a check of the same change. */
export declare function keptOf(session: Session, previous: Baseline, check: Run | undefined): Promise<KeptSamples | undefined>;
/** What was found for the push that was taken over, if the same checks still fail and its lines are still in place. */
export declare function takenCause({ suite }: Session, store: Store | undefined, verdict: Comparison, earlier: Run | undefined): DropCause | undefined;
