import type { Edit, Edits } from "./edits.ts";
import { type Experiments } from "./experiments.ts";
import { type Failure, type SideBySide } from "./failure.ts";
export interface Search {
    lab: Experiments;
    edits: Edits;
    failure: Failure;
    /** The search ends once the experiments have made this many calls in all. */
    mostCalls: number;
}
/** Some edits, and the cases' fresh samples with them undone and with them in place. */
interface Finding {
    guilty: Edit[];
    mended: SideBySide;
}
/** `guilty` is empty where only the whole change was shown to do harm. Undefined where not even that was. */
export declare function findGuiltyEdits(search: Search, harmed: SideBySide): Promise<Finding | undefined>;
export {};
