import { Grading } from "../run/grading.ts";
import type { Sample, SampleResult } from "../run/records.ts";
import type { Feature } from "../suite/prompts.ts";
import type { FeatureText } from "./feature-texts.ts";
/** How a version differs from today's feature. */
export interface Version {
    texts: ReadonlyMap<FeatureText, string | undefined>;
    /** What replaces the suite's own. */
    feature?: Partial<Feature>;
}
export declare const TODAY: Version;
export type Results = ReadonlyMap<string, readonly SampleResult[]>;
export declare class Experiments {
    #private;
    spent: import("../run/tally.ts").Spending;
    /** What the judges spent on its samples. */
    judging: import("../run/tally.ts").Spending;
    /** `varied` are the texts that some version changes. */
    constructor(grading: Grading, varied: readonly FeatureText[], onSample?: (sample: Sample) => void);
    /** It throws a `StillgoodError` where the version cannot be run, or no more samples can be drawn. */
    draw(version: Version, ids: readonly string[], times: number, stage: string): Promise<Results>;
    /** Whether the app reads this tracked file from the copy, and not from elsewhere: without it, the app must fail. */
    readsFromCopy(text: FeatureText, id: string): Promise<boolean>;
    close(): void;
}
