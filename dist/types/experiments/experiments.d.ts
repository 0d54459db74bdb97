import type { Grading } from "../grading/grading.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Sample } from "../evidence/records.ts";
import type { RunLog } from "../evidence/run.ts";
import type { Order } from "../sampling/loop.ts";
import { Sampler } from "../sampling/sampler.ts";
import { type Spending } from "../evidence/tally.ts";
import type { Feature } from "../suite/prompts.ts";
import type { FeatureText } from "./feature-texts.ts";
import { type FileContent } from "./scratch-copy.ts";
/** How a version differs from today's feature. */
export interface Version {
    texts: ReadonlyMap<FeatureText, string | undefined>;
    /** The app's files that differ, by their path from the suite. Undefined for one that is not there. */
    files?: ReadonlyMap<string, FileContent | undefined>;
    /** What replaces the suite's own. */
    feature?: Partial<Feature>;
}
export declare const TODAY: Version;
/** The samples of one version in one experiment. They are kept apart from any others of that version. */
export declare class Trial {
    #private;
    readonly fill: Sampler["fill"];
    constructor(log: RunLog, fill: Sampler["fill"]);
    get evidence(): Evidence;
    /** An order for the sampling loop: bring each of these cases up to `rounds` samples. */
    upTo(rounds: number, ids: readonly string[], stage: string): Order;
}
export declare class Experiments {
    #private;
    /** `varied` are the texts that some version changes. */
    constructor(grading: Grading, varied: readonly FeatureText[], onSample?: (sample: Sample) => void);
    /** Requests to the target so far. */
    get calls(): number;
    /** What the target and the judges have spent together. */
    get spent(): Spending;
    /** Sampling it throws a `StillgoodError` where the version cannot be run, or no more samples can be drawn. */
    trial(version: Version): Trial;
    /** A trial of a fixed size. */
    draw(version: Version, ids: readonly string[], times: number, stage: string): Promise<Evidence>;
    /** False where the app's code does not load in this version. */
    loads(version: Version): Promise<boolean>;
    /** Whether this version does not load, or ends in an error on a case. */
    failsWith(version: Version, id: string): Promise<boolean>;
    close(): void;
}
