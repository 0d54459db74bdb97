import { Run } from "../evidence/run.ts";
import { type Selection } from "../session/selection.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface RunOptions extends Options, Omit<Selection, "among"> {
    /** Only the cases that failed in the store's latest whole run or check. */
    failing?: boolean;
    /** Such as "2/4". */
    shard?: string;
    /** Continue the store's latest run, if it is unfinished. */
    resume?: boolean;
}
/** Draws `samples` for each case. With a selection the run is partial, and enters no history or baseline. */
export declare function run(whole: Suite, options?: RunOptions): Promise<Run>;
