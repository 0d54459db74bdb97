/** What a rule says about a gate, and the set of rules that the comparer applies. */
import { type SamplesNeeded } from "../evidence/batches.ts";
import type { Measure } from "../evidence/majority-metrics.ts";
import type { Rules } from "../evidence/snapshot.ts";
import type { Contrast } from "./contrast.ts";
import type { Gate } from "./gates.ts";
import type { Pair } from "./pairs.ts";
import type { Reason, Status } from "./result.ts";
export interface RuleResult {
    /** What holds if no more samples are drawn. */
    status: Status;
    reason?: Reason;
    /** Set while more samples could change the status. */
    needs?: SamplesNeeded | SamplesNeeded[];
}
export interface DropResult extends RuleResult {
    contrast: Contrast;
}
export interface BoundResult extends RuleResult {
    measure: Measure;
}
export interface GainResult extends Pick<RuleResult, "needs"> {
    isBetter: boolean;
}
export interface CollapseResult extends RuleResult {
    collapsed: number;
    mended: number;
}
export interface CoverageResult extends Pick<RuleResult, "needs"> {
    /** The shares of planned samples that gave an answer to grade. */
    baseline: number | null;
    current: number | null;
    /** Why it does not hold. Empty where it does. */
    problems: string[];
    /** Too few cases have answers on both sides to compare quality. Floors and ceilings still apply. */
    hasTooFewCases: boolean;
    /** Too many samples were lost for any figure on quality. */
    hasLostTooMuch: boolean;
}
/** The rules for one comparison. One that is left out is not applied. */
export interface GateRules {
    gates: Gate[];
    drop?: (gate: Gate) => DropResult;
    bound?: (gate: Gate) => BoundResult;
    gain?: (gate: Gate) => GainResult;
    /** It gets the gate on the overall pass rate, unless that has failed already. */
    collapses?: (passRate: Gate | undefined) => CollapseResult;
    coverage?: CoverageResult;
    /** Set where no figure on quality can be trusted, as under a judge whose audit is stale. */
    isBlocked?: boolean;
    /** Why a pass would not be earned. It is asked only when everything else holds. */
    hiddenFailure?: () => string | undefined;
    /** Samples that only the report needs. */
    closerLook?: () => SamplesNeeded | undefined;
    /** The most samples that a case could get. It sets the smallest drop that a gate can catch. Default: one batch. */
    mostSamples?: number;
}
/** A standard of proof: how much evidence a failure or a pass takes. There is one for each file in `standards`. */
export type Standard = (pairs: readonly Pair[], rules: Rules) => GateRules;
/** How a check draws its samples. */
export interface Batching extends Pick<Rules, "samples"> {
    /** Set to draw whole batches, and not one round at a time. */
    full?: boolean;
}
/** How many planned samples every one of these cases has in each batch. Unchanged cases lack none. */
export declare function roundsOf(pairs: readonly Pair[]): {
    first: number;
    fresh: number;
};
export declare function oneMoreRound(pairs: readonly Pair[], batch: SamplesNeeded["batch"], done: number, { samples, full }: Batching): SamplesNeeded;
