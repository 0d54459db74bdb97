import { type Measure } from "../run/metrics.ts";
import { type Batches } from "./contrast.ts";
import type { Gate } from "./gates.ts";
import { type Policy, type Standing } from "./standing.ts";
export declare function judgeBounds(gate: Gate, policy: Policy): Standing & {
    measure: Measure;
};
export declare function measureGate(gate: Gate, batches: Batches, { minAgreement }: Policy): Measure;
export declare function crosses({ floor, ceiling }: Pick<Gate, "floor" | "ceiling">, value: number, margin?: number): boolean;
/** How far the value of a whole batch could lie from the value so far. */
export declare function reachOf({ metric, check, pairs }: Gate, standardErrors?: number): number;
