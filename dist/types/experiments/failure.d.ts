import { type Gate } from "../gate/gates.ts";
import { type Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import type { Rules } from "../run/snapshot.ts";
import type { Results } from "./experiments.ts";
/** The control and the search may each draw this many times the allowance. */
export declare const MOST_ALLOWANCES = 4;
export interface Failure {
    pairs: readonly Pair[];
    rules: Rules;
    /** The first one leads. */
    gates: readonly GateResult[];
    /** How many samples the check drew, or the least allowance if that is more. */
    allowance: number;
    /** Whether its samples were drawn some time ago, so that they cannot be compared with today's. */
    isOld: boolean;
}
/** Factors on each gate's level and tolerance, so that a mere hint of a drop counts. */
export type Caution = Pick<Gate, "alpha" | "tolerance">;
export declare function resultsOf({ pairs }: Failure, side: "before" | "now"): Results;
/** The cases that some of these gates compare. */
export declare function casesOf({ pairs }: Failure, gates: readonly GateResult[]): string[];
/** The cases that clearly fell by the leading gate's metric, the furthest first: in the check, or else in these results. */
export declare function fallenIn(failure: Failure, results?: Results): Set<string>;
/** Whether the check would still fail once mended. Fallen cases that were not sampled are taken to do as the others did. */
export declare function failsWhenMended(failure: Failure, mended: Results): boolean;
export declare function withoutCases(failure: Failure, ids: ReadonlySet<string>): Failure;
export declare function failsOnlyBy(failure: Failure, ids: ReadonlySet<string>): boolean;
/** Whether the check fails, with any of these results in place of its own. */
export declare function fails(failure: Failure, results?: Results, caution?: Caution): boolean;
/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
export declare function failsAgainstControl(failure: Failure, { approved, changed }: Record<"approved" | "changed", Results>, caution?: Caution): boolean;
/** Whether any of the failure, a drop or a crossed bound, shows in these later results. */
export declare function stillShows(failure: Failure, results: Results, caution: Caution): boolean;
