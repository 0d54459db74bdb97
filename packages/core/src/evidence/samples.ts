import type { Sample } from "./records.ts";

/** Samples with their texts. There may be too many to hold, so they are read afresh on each call. */
export type Samples = () => AsyncIterable<Sample> | Iterable<Sample>;

export function only(samples: Samples, keep: (sample: Sample, index: number) => boolean): Samples {
  return async function* () {
    let index = 0;
    for await (const sample of samples()) if (keep(sample, index++)) yield sample;
  };
}

export function joined(parts: readonly Samples[]): Samples {
  return async function* () {
    for (const part of parts) yield* part();
  };
}

export function mapped(samples: Samples, change: (sample: Sample) => Sample): Samples {
  return async function* () {
    for await (const sample of samples()) yield change(sample);
  };
}
