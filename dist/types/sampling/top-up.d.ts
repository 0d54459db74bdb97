/** A check's samples as the start of a calibration. */
import { Run } from "../evidence/run.ts";
import type { Samples } from "../evidence/samples.ts";
/** Whether a run was made lately, and under the baseline that stands now. */
export declare function isRecent({ header }: Pick<Run, "header">, now: Date, baseline: string | undefined): boolean;
/**
 * Each case's samples are dealt out in order, whatever they were drawn for. Every case ends with the same number of
 * them, so it does not matter that the check drew more where it saw trouble.
 */
export declare function shareOf(check: Run, part: number, size: number): Samples;
