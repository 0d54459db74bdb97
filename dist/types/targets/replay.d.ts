import { type Reply, type Target } from "./target.ts";
/** By case id, in the file's order. */
export type Recording = ReadonlyMap<string, readonly Reply[]>;
export declare function readRecording(path: string): Recording;
/** The same for any file that gives a run the same replies, so that appending rows does not make old ones new. */
export declare function fingerprintOf(recording: Recording, ids: readonly string[], samples: number): string;
export declare function requireRows(recording: Recording, path: string, ids: readonly string[], samples: number): void;
/** One of `parts` equal shares of a recording, where it is long enough to give each a whole run. */
export declare function shareOf(recording: Recording, part: number, parts: number, samples: number): Recording;
/** Hands out each row once. `used` counts the rows that a continued run has already had. */
export declare function replayTarget(recording: Recording, used?: Map<string, number>): Target;
