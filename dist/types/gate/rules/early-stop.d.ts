import type { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
export declare function isTooFewToStop(contrast: Contrast, rounds: number): boolean;
/** Whether two whole batches could plausibly end red. A normal approximation is good enough for that. */
export declare function mayEndRed(contrast: Contrast, gate: Gate, samples: number): boolean;
