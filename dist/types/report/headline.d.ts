import type { Comparison } from "../compare/comparison.ts";
import type { GateResult } from "../compare/decide.ts";
import type { Run } from "../run/run.ts";
/** The outcome in one sentence. */
export declare function headlineOf(comparison: Comparison): string;
export declare function fromTo(gate: GateResult): string;
export declare function failure(gate: GateResult, run: Run): string;
