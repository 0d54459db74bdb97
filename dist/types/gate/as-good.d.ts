import type { Rules } from "../run/snapshot.ts";
import { type Gate } from "./gates.ts";
import type { Pair } from "./pairs.ts";
import type { GateResult } from "./result.ts";
export type VariantVerdict = "better" | "as-good" | "worse" | "unclear";
export interface Assessment {
    verdict: VariantVerdict;
    /** Whether another round could change it. */
    isOpen: boolean;
    /** The gate that fails, or that kept it from being shown. */
    gate?: Pick<Gate, "family" | "check"> & {
        metric: GateResult["metric"];
    };
}
export interface Race {
    rules: Rules;
    margin: number;
}
export declare function mostRounds({ rules }: Race): number;
/** After so many rounds of samples. */
export declare function assessVariant(pairs: readonly Pair[], rounds: number, race: Race): Assessment;
/** How many fresh rounds the winner is given. */
export declare function roundsToConfirm(pairs: readonly Pair[], race: Race): number;
/** The winner was picked for its good samples, so the fresh ones must show it by themselves, or all must amply. */
export declare function isConfirmed(fresh: readonly Pair[], all: readonly Pair[], { rules, margin }: Race): boolean;
export declare function withUnusableCounted(pairs: readonly Pair[]): Pair[];
