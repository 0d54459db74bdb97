import { type Baseline } from "../baseline/format.ts";
import { Run } from "../evidence/run.ts";
import { type Samples } from "../evidence/samples.ts";
export declare function repliesPathOf(baselinePath: string): string;
export declare function parseBaseline(text: string, place: string): Baseline;
/** The hashes of the baselines in a text, which holds two after a merge conflict. */
export declare function hashesIn(text: string): string[];
/** `spareRoom` is an ignored folder, where new replies wait until their baseline is in place. */
export declare function readBaseline(path: string, spareRoom: string): Promise<Baseline | undefined>;
/** The replies in a file, if they are this baseline's own. */
export declare function repliesFor({ hash }: Baseline, path: string): Promise<Samples | undefined>;
/** About how many bytes a baseline's replies will take, going by the first of its three runs. */
export declare function repliesSizeOf({ evidence: { samples }, verdicts }: Run): Promise<number>;
/** Two files cannot be replaced at once, so the baseline's rename decides, and its replies are found either way. */
export declare function writeBaseline(path: string, spareRoom: string, baseline: Baseline): Promise<void>;
