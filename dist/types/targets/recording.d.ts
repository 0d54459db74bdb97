import { type Reply } from "../model/reply.ts";
import type { Target } from "./target.ts";
export declare function readRecording(path: string): Recording;
/** Replies that another harness recorded, by case id and in the file's order. */
export declare class Recording {
    #private;
    constructor(path: string, rows: ReadonlyMap<string, readonly Reply[]>);
    /** The same for any file that gives a run the same replies, so that appending rows does not make old ones new. */
    fingerprint(ids: readonly string[], samples: number): string;
    requireRows(ids: readonly string[], samples: number): void;
    /** One of `parts` equal shares, or undefined where they would be too short for a whole run each. */
    share(part: number, parts: number, samples: number): Recording | undefined;
    /** A target that hands out each row once, after the rows of each case that are `spent` already. */
    play(spent?: ReadonlyMap<string, number>): Target;
}
