import { Contrast } from "./contrast.ts";
import type { Gate } from "./gates.ts";
export declare function isTooFewToStop(contrast: Contrast, gate: Gate, rounds: number): boolean;
/** Whether two whole batches could plausibly end red. A normal curve will do for that. */
export declare function mayEndRed(contrast: Contrast, gate: Gate, samples: number): boolean;
