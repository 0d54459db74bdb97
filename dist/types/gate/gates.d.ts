import type { Rules } from "../run/snapshot.ts";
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
    /** Its part of the false-alarm budget. */
    alpha: number;
    /** The overall pass rate, which gets most of that budget. */
    isMain: boolean;
    pairs: readonly Pair[];
    /** Those of the whole suite, for a gate on a family too. */
    allPairs: readonly Pair[];
    minAgreement?: number;
}
/**
 * An alarm also needs the tolerance passed and both batches to convict, so the rate of false alarms
 * is well under these levels. The benchmark holds the total under 1%.
 */
export declare const MAIN_ALPHA = 0.01;
export declare function gatesFor(pairs: readonly Pair[], { gates: listed, minAgreement }: Pick<Rules, "gates" | "minAgreement">): Gate[];
export declare function hasBound({ floor, ceiling }: {
    floor?: number;
    ceiling?: number;
}): boolean;
export declare function isOverallScore({ metric, family }: Gate): boolean;
