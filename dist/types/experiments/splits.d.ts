/** The ways to try a part of some edits, the most telling first. A later one is needed only if the earlier do not run. */
import type { Edit } from "./edits.ts";
export declare function splitsOf(edits: readonly Edit[]): Generator<Edit[]>;
