import { Contrast, type ContrastOf } from "./contrast.ts";
import type { Gate } from "./gates.ts";
import { type Policy, type RuleResult } from "./rule.ts";
/** Where no fresh batch can be had, only this much evidence is red. */
export declare const OVERWHELMING = 0.0003;
export declare const SUSPECTED: RuleResult;
export declare function assessDrop(gate: Gate, policy: Policy): RuleResult & {
    contrast: Contrast;
};
/** Past the tolerance, beyond noise, and more than one case or a reshuffle. */
export declare function isRealDrop(contrast: Contrast, gate: Gate & ContrastOf): boolean;
