import type { Rules } from "../run/snapshot.ts";
import { type Gate } from "./gates.ts";
import { type Pair } from "./pairs.ts";
import { type Policy, type RuleResult } from "./rule.ts";
/** A case that passed at least this often, and now never does, has collapsed. The mirror of that is mended. */
export declare const MOSTLY = 0.8;
/** So few never fail the check within the tolerance, however large or calm the suite. */
export declare const FEW_CASES = 4;
export interface Collapses extends RuleResult {
    collapsed: number;
    mended: number;
}
/** With `passRate`, the overall gate, a few collapses fail too if they alone take it past its tolerance. */
export declare function assessCollapses(pairs: readonly Pair[], policy: Policy, passRate?: Gate): Collapses;
/** Whether these samples show too many collapses, even if no fresh batch has confirmed them. */
export declare function hasTooManyCollapses(pairs: readonly Pair[], rules: Rules): boolean;
