import type { Probe } from "./control.ts";
import { type Edit, Edits } from "./edits.ts";
import { Experiments } from "./experiments.ts";
import { type ValueOf } from "./outcomes.ts";
export interface Search {
    lab: Experiments;
    edits: Edits;
    valueOf: ValueOf;
    /** The search ends once the experiments have made this many calls in all. */
    mostCalls: number;
}
/** The guilty edits, and the cases' fresh samples with them undone. Undefined where it cannot tell. */
export declare function findGuiltyEdits(search: Search, start: Probe): Promise<{
    guilty: Edit[];
    mended: Probe;
} | undefined>;
