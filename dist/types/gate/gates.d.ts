import type { Rules } from "../evidence/snapshot.ts";
import { type Metric } from "../suite/gate-config.ts";
import { type Pair } from "./pairs.ts";
export interface Gate {
    metric: Metric;
    family?: string;
    check?: string;
    floor?: number;
    ceiling?: number;
    /** For cost and latency, a share of the baseline's value. */
    tolerance: number;
    /** Its significance level. A red takes more than that, so false alarms are far rarer. */
    alpha: number;
    /** Whether it is the gate on the overall pass rate. */
    isMain: boolean;
    pairs: readonly Pair[];
    /** Those of the whole suite, for a gate on a family too. */
    allPairs: readonly Pair[];
    minAgreement?: number;
    /** Set to ask about a gain in place of a drop. */
    isReversed?: boolean;
    /** Set to ask about a drop that is spread thinly over the cases. */
    isThin?: boolean;
}
export declare function gatesFor(pairs: readonly Pair[], { gates: listed, minAgreement }: Pick<Rules, "gates" | "minAgreement">): Gate[];
export declare function hasBound({ floor, ceiling }: {
    floor?: number;
    ceiling?: number;
}): boolean;
/** The overall pass rate, scores and preferences: the gates by which a feature is called better or as good. */
export declare function isHeadlineGate({ isMain, metric, family }: Gate): boolean;
