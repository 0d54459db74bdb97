import { type Sample } from "../evidence/records.ts";
import type { Served } from "../evidence/served.ts";
/** A sample of format 1 or 2 as its replies would be read today, as far as their texts tell. */
export declare function rereadSample(sample: Sample, isProvider: boolean, today: Served | undefined): Sample;
