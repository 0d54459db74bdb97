import { type MovedCase } from "../gate/moved-cases.ts";
import type { Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
/** Every case that fell under this gate, however little, the furthest first. */
export declare function slippedCases(pairs: readonly Pair[], gate: GateResult): MovedCase[];
/** The cases that a report lists: those that moved, and those that slipped where it takes them to explain a drop. */
export declare function withSlippedCases(moved: MovedCase[], pairs: readonly Pair[], gates: readonly GateResult[]): MovedCase[];
