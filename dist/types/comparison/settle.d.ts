import { Grading } from "../run/grading.ts";
import { Sampler } from "../run/sampler.ts";
import type { Source } from "../run/source.ts";
import type { Comparison } from "./comparison.ts";
import { type Against } from "./conclude.ts";
/** Draws what the gates and the report need, and ends the run. */
export declare function sampleAndCompare(grading: Grading, sampler: Sampler, against: Against | undefined, { full, blame }: {
    full: boolean;
    blame: boolean;
}): Promise<Comparison>;
/** Stopping early saves nothing on a replay, and without a baseline the run itself is the result. */
export declare function gainsByStoppingEarly({ provenance }: Source, against: Against | undefined): boolean;
