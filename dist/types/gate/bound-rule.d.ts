import { type Batches } from "../run/batches.ts";
import type { Measure } from "../run/majority-metrics.ts";
import type { Gate } from "./gates.ts";
import { type Policy, type RuleResult } from "./rule.ts";
export declare function assessBounds(gate: Gate, policy: Policy): RuleResult & {
    measure: Measure;
};
export declare function measureGate(gate: Gate, batches: Batches): Measure;
export declare function crosses({ floor, ceiling }: Pick<Gate, "floor" | "ceiling">, value: number, margin?: number): boolean;
/** How far the value of a whole batch could lie from the value so far. */
export declare function reachOf({ metric, check, pairs }: Gate, standardErrors?: number): number;
