import { type Batches } from "../evidence/batches.ts";
import type { Labelled, Measure } from "../evidence/majority-metrics.ts";
import { type Stratum } from "../statistics/strata.ts";
import type { Gate } from "./gates.ts";
import { type Pair } from "./pairs.ts";
import type { GateResult } from "./result.ts";
export interface WeightedStratum extends Stratum, Labelled {
    id: string;
    /** How much better the metric gets as this case's mean rises by one. */
    weight: number;
    /** Of its samples on both sides together. */
    variance: number;
}
export interface ContrastOf extends Pick<Gate, "metric" | "check" | "tolerance" | "pairs" | "minAgreement" | "isReversed" | "isThin"> {
    /** Set to count each sample, even for a metric whose gate counts each case once. */
    isBySample?: boolean;
}
/** A gate's metric on both sides, over the cases that have it on both. */
export declare class Contrast {
    #private;
    /** The cases that could have changed. Unchanged ones count in both figures, and add no noise. */
    readonly strata: WeightedStratum[];
    readonly baseline: Measure;
    readonly current: Measure;
    /** Positive where the later side is worse. */
    readonly drop: number;
    readonly tolerance: number;
    /** How many cases it covers, unchanged ones included. */
    readonly size: number;
    readonly comparesCases: boolean;
    constructor(of: ContrastOf, batches: Batches);
    get isMeasured(): boolean;
    get isPastTolerance(): boolean;
    /** The chance that sampling noise alone looks this bad. */
    get p(): number;
    /** The same chance, by the test that is better at a drop spread thinly over the cases. */
    get pOfThinDrop(): number;
    /** Each case's values, turned so that higher is always better. */
    get cases(): WeightedStratum[];
    isSignificant(alpha: number): boolean;
    /** The drop that noise alone exceeds with the chance `alpha`, given `samples` a case; by default, those drawn. */
    noiseAt(alpha: number, samples?: number): number;
}
/** The figure that each sample gives for a gate. Gates that go by majority or by a count rest on the pass rate. */
export declare function metricBehind({ metric, check, }: Pick<GateResult, "metric" | "check">): Pick<Gate, "metric" | "check">;
/** Counts every sample behind a gate, with no tolerance, and unusable replies as wrong. It suits a few chosen cases. */
export declare function sampleContrast(pairs: readonly Pair[], gate: Pick<GateResult, "metric" | "check">): Contrast;
