import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { type Batching, type DropResult, type RuleResult } from "../rule.ts";
export declare const SUSPECTED: RuleResult;
export declare function dropRule(gate: Gate, batching: Batching): DropResult;
/** Past the tolerance, beyond noise, and not explained by one case or by churn. */
export declare function isRealDrop(contrast: Contrast, gate: Gate): boolean;
