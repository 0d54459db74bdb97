import { type Batches } from "../../evidence/batches.ts";
import type { Measure } from "../../evidence/majority-metrics.ts";
import type { Gate } from "../gates.ts";
import { type Batching, type BoundResult } from "../rule.ts";
export declare function boundRule(gate: Gate, batching: Batching, hadOutage?: boolean): BoundResult;
export declare function measureGate(gate: Gate, batches: Batches): Measure;
export declare function crosses({ floor, ceiling }: Pick<Gate, "floor" | "ceiling">, value: number, margin?: number): boolean;
/** How far the value of a whole batch could lie from the value so far. */
export declare function uncertaintyOf({ metric, check, pairs }: Gate, standardErrors?: number): number;
