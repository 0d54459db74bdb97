import type { Stratum } from "./strata.ts";
export interface RatePrior {
    /** Made-up strata that are added to the fit: so many with a rate of 0, as many with 1, and so many in between. */
    atEachEnd: number;
    between: number;
    /** The kinds of harmless change. Each draws a `share` of the rates anew, like the old ones or from the middle. */
    harmless: readonly {
        share: number;
        to: "same" | "middle";
        chance: number;
    }[];
}
/** The rates up to `upTo` are multiplied by `factor`. */
export interface Harm {
    factor: number;
    upTo: number;
}
export declare class RateChanges {
    #private;
    constructor(strata: readonly (Stratum & {
        weight: number;
    })[], prior: RatePrior);
    /** The harm to the rates up to `upTo` that lowers the mean of all rates by `fall`. Undefined where they are too low for that. */
    harmOf(fall: number, upTo: number): Harm | undefined;
    /**
     * The log of the odds that the draws give for this much harm, against none. For each stratum, it also gives how far one more draw is
     * expected to lower that if there is no harm.
     */
    evidenceFor(harm: Harm): {
        logOdds: number;
        gains: () => number[];
    };
    /** If there is no harm: the chance that the weighted total fell by more than `limit`, and each stratum's mean squared change. */
    chanceOfFall(limit: number): {
        chance: number;
        squaredChanges: number[];
    };
}
