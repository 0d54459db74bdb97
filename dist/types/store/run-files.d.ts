import { type RunHeader } from "../evidence/records.ts";
import { Run, type Sink } from "../evidence/run.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
export declare const RUN_FILE: RegExp;
/** The file gets its name on `publish`, so that nobody finds a run whose start is still being written. */
export declare function createRunFile(path: string, header: RunHeader, snapshot: Snapshot): Sink & {
    publish(): void;
};
export declare function readRunHeader(path: string): Promise<RunHeader>;
export declare function readRunFile(path: string): Promise<Run>;
