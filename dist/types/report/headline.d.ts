import type { Comparison } from "../comparison/comparison.ts";
import type { MovedCase } from "../gate/moved-cases.ts";
import { type GateResult } from "../gate/result.ts";
import type { Run } from "../evidence/run.ts";
/** The outcome in one sentence. */
export declare function headlineOf(comparison: Comparison): string;
/** The cases that a green check must not pass over in silence. */
export declare function notableFalls({ moved, gates }: Comparison): MovedCase[];
export declare function gateFigures(gate: GateResult): string;
export declare function failureOf(gate: GateResult, run: Run): string;
export declare function skippedHeadline(suite: string): string;
