import { type CaseValues, type Measure } from "../run/metrics.ts";
import type { Mark } from "../run/records.ts";
import type { Metric } from "../suite/suite-schema.ts";
import type { Gate } from "./gates.ts";
import { type Stratum } from "./permutation.ts";
export type Batches = "first" | "fresh" | "both";
export declare function inBatches(marks: readonly Mark[], batches: Batches): Mark[];
interface WeightedStratum extends Stratum {
    expectsPositive?: boolean;
    /** How much better the metric gets as this case's mean rises by one. */
    weight: number;
    /** Of its samples on both sides together. */
    variance: number;
}
/** A gate's metric on both sides, over the cases that have it on both. */
export declare class Contrast {
    #private;
    readonly strata: WeightedStratum[];
    readonly baseline: Measure;
    readonly current: Measure;
    /** Positive where the candidate is worse. */
    readonly drop: number;
    readonly tolerance: number;
    constructor(gate: Pick<Gate, "metric" | "check" | "tolerance" | "pairs">, batches: Batches, minAgreement?: number);
    get isMeasured(): boolean;
    get isPastTolerance(): boolean;
    /** The chance that sampling noise alone looks this bad. */
    get p(): number;
    isSignificant(alpha: number): boolean;
    /** The drop that noise alone exceeds with the chance `alpha`, given `samples` a case; by default, those drawn. */
    reachOfNoise(alpha: number, samples?: number): number;
    /** The smallest evenly spread drop that `samples` a case would catch at the level `alpha`. */
    smallestVisibleDrop(alpha: number, samples: number): number;
}
export declare function smallestVisibleDrop(strata: readonly Pick<WeightedStratum, "weight" | "variance" | "before">[], metric: Metric, tolerance: number, alpha: number, samples: number): number;
/** For a ratio such as precision, its slope at the cases' present shares. */
export declare function weigher<Case extends Pick<CaseValues, "expectsPositive">>(metric: Metric, cases: readonly Case[], valuesIn: (item: Case) => readonly number[]): (item: Case) => number;
export {};
