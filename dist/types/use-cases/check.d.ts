import type { Baseline } from "../baseline/format.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { Run } from "../run/run.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface CheckOptions extends Options {
    /** Never stop early. */
    full?: boolean;
    /** Set to false to make no experiments after a failure. */
    blame?: boolean;
    /** A stored run to count as the first batch. */
    from?: Run;
    /** A reason of the caller's why this baseline cannot be compared with. The check is then inconclusive. */
    blocker?: string;
}
/** Samples until every gate is settled, then compares and gates. */
export declare function check(suite: Suite, baseline?: Baseline, options?: CheckOptions): Promise<Comparison>;
