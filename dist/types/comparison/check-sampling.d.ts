import type { Grading } from "../grading/grading.ts";
import type { Sampler } from "../sampling/sampler.ts";
import type { Reference } from "./comparison.ts";
import type { Sampled } from "./conclude.ts";
/** Draws what the gates and the report need, and ends the run. */
export declare function sampleCheck(grading: Grading, sampler: Sampler, reference: Reference | undefined, full: boolean): Promise<Sampled>;
