import { type Reply, type Target } from "./target.ts";
export interface Recording {
    /** By case id, in the file's order. */
    rows: Map<string, Reply[]>;
    /** The same for the same replies, whatever file holds them and in whatever order. */
    fingerprint: string;
}
export declare function readRecording(path: string): Recording;
export declare function requireRows({ rows: recording }: Recording, path: string, ids: readonly string[], samples: number): void;
/** One of `parts` equal shares of a recording, where it is long enough to give each a whole run. */
export declare function shareOf(recording: Recording, part: number, parts: number, samples: number): Recording;
/** Hands out each row once. `used` counts the rows that a continued run has already had. */
export declare function replayTarget({ rows: recording }: Recording, used?: Map<string, number>): Target;
