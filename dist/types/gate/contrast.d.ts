import { type Batches } from "../run/batches.ts";
import type { Labelled, Measure } from "../run/majority-metrics.ts";
import type { Gate } from "./gates.ts";
import { type Stratum } from "./permutation.ts";
export interface WeightedStratum extends Stratum, Labelled {
    id: string;
    /** How much better the metric gets as this case's mean rises by one. */
    weight: number;
    /** Of its samples on both sides together. */
    variance: number;
}
export type ContrastOf = Pick<Gate, "metric" | "check" | "tolerance" | "pairs" | "minAgreement"> & {
    /** Set to ask about a gain: `drop` and `p` are then about that. */
    isReversed?: boolean;
    /** Set to ask about a drop that is spread thinly over the cases. */
    isThin?: boolean;
};
/** A gate's metric on both sides, over the cases that have it on both. */
export declare class Contrast {
    #private;
    readonly strata: WeightedStratum[];
    readonly baseline: Measure;
    readonly current: Measure;
    /** Positive where the candidate is worse. */
    readonly drop: number;
    readonly tolerance: number;
    readonly comparesCases: boolean;
    constructor(of: ContrastOf, batches: Batches);
    get isMeasured(): boolean;
    get isPastTolerance(): boolean;
    /** The chance that sampling noise alone looks this bad. */
    get p(): number;
    isSignificant(alpha: number): boolean;
    /** The drop that noise alone exceeds with the chance `alpha`, given `samples` a case; by default, those drawn. */
    reachOfNoise(alpha: number, samples?: number): number;
}
/** A case's values, negated where a higher one is worse. */
export declare function higherIsBetter(stratum: Stratum & {
    weight: number;
}): Stratum;
