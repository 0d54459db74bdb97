import type { Rules } from "../suite/setup.ts";
import type { Metric } from "../suite/suite-schema.ts";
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
}
/**
 * An alarm also needs the tolerance passed and both batches to convict, so the rate of false alarms
 * is well under these levels. The benchmark holds the total under 1%.
 */
export declare const MAIN_ALPHA = 0.01;
/** Token counts and response times swing far more between two honest runs than quality does. */
export declare function defaultTolerance(metric: Metric): number;
export declare function gateKey({ metric, family, check, }: {
    metric: string;
    family?: string | null;
    check?: string;
}): string;
export declare function gatesFor(pairs: readonly Pair[], listed: Rules["gates"]): Gate[];
export declare function hasBound({ floor, ceiling }: {
    floor?: number;
    ceiling?: number;
}): boolean;
