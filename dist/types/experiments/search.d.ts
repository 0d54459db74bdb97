import { type Probe } from "./control.ts";
import { type Edit, Edits } from "./edits.ts";
import { Experiments, type Results } from "./experiments.ts";
import { type ValueOf } from "./outcomes.ts";
export interface Search {
    lab: Experiments;
    edits: Edits;
    baseline: Results;
    valueOf: ValueOf;
    /** The search ends once the experiments have made this many calls in all. */
    mostCalls: number;
}
/** Some edits, and the cases' fresh samples with them undone and with them in place. */
interface Finding {
    guilty: Edit[];
    mended: Probe;
}
/** `guilty` is empty where only the whole change was shown to do harm. Undefined where not even that was. */
export declare function findGuiltyEdits(search: Search, harmed: Probe): Promise<Finding | undefined>;
export {};
