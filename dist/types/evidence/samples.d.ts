import type { Sample } from "./records.ts";
/** Samples with their texts. There may be too many to hold, so they are read afresh on each call. */
export type Samples = () => AsyncIterable<Sample> | Iterable<Sample>;
export declare function only(samples: Samples, keep: (sample: Sample, index: number) => boolean): Samples;
export declare function joined(parts: readonly Samples[]): Samples;
export declare function mapped(samples: Samples, change: (sample: Sample) => Sample): Samples;
