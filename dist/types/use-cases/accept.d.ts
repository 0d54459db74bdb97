/** `accept`: refuse what can be refused for free, draw the samples that are missing, and approve them. */
import type { Acceptance } from "../baseline/acceptance.ts";
import type { Suite } from "../suite/suite.ts";
import { type CalibrateOptions } from "./calibrate.ts";
import { type PromoteOptions } from "./promote.ts";
export interface AcceptOptions extends PromoteOptions, Pick<CalibrateOptions, "from" | "onRun"> {
    /**
     * For the Action, where nobody can run another command and no earlier check is stored. Any
     * audit or migration note that is due is made too. It needs a store and a note.
     */
    isUnattended?: boolean;
    /** Keeps the baseline's samples of the unchanged cases. Default: only after a check that found such cases. */
    reuse?: boolean;
}
/** Makes today's behaviour the baseline, and pays only for the samples that are still missing. */
export declare function accept(suite: Suite, given?: AcceptOptions): Promise<Acceptance>;
