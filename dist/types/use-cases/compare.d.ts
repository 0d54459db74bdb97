import { type Baseline } from "../baseline/format.ts";
import { type Comparison } from "../compare/comparison.ts";
import { type Evidence, Run } from "../run/run.ts";
import type { Served } from "../run/tally.ts";
import type { Suite } from "../suite/suite.ts";
import { type Aligned } from "./rescore.ts";
import { type Options, type Session } from "./session.ts";
/** What a run is held against. */
export interface Reference {
    /** As it was approved. */
    evidence: Evidence;
    about: Omit<NonNullable<Comparison["reference"]>, "ageDays">;
}
/** Gates a stored run against a baseline, or against another run. It draws no samples. */
export declare function compare(suite: Suite, run: Run, against?: Baseline | Run, options?: Options): Promise<Comparison>;
export declare function referenceOf(suite: Suite, against: Baseline | Run | undefined): Reference | undefined;
/** Why no figure on quality can be trusted, given the judges that answered. */
export declare function blocksOf({ suite, routing, audits }: Session, served: Served, ...others: (string | undefined)[]): string[];
interface Sides {
    run: Run;
    candidate: Aligned;
    reference?: Reference;
    baseline?: Aligned;
    full: boolean;
}
export declare function conclude(session: Session, { run, candidate, reference, baseline, full }: Sides): Promise<Comparison>;
export {};
