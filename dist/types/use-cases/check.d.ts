import type { Baseline } from "../baseline/format.ts";
import { type Comparison } from "../comparison/comparison.ts";
import { Run } from "../evidence/run.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface CheckOptions extends Options {
    /** Never stop early. */
    full?: boolean;
    /** Set to false to make no experiments after a failure. */
    blame?: boolean;
    /** A stored run to count as the first batch. */
    from?: Run;
    /** The commit that the change starts from, such as a merge base. Default: the tree that the baseline was approved on. */
    since?: string;
    /** Asks only what a change did, as on a pull request: cases that provably do what they did before are not sampled. */
    reuse?: boolean;
    /** A reason of the caller's why this baseline cannot be compared with. The check is then inconclusive. */
    blocker?: string;
}
/** Samples until every gate is settled, then compares and gates. */
export declare function check(suite: Suite, baseline?: Baseline, options?: CheckOptions): Promise<Comparison>;
