import type { Acceptance } from "../baseline/renewal.ts";
import type { Suite } from "../suite/suite.ts";
import { type CalibrateOptions } from "./calibrate.ts";
import { type PromoteOptions } from "./promote.ts";
export interface AcceptOptions extends PromoteOptions, Pick<CalibrateOptions, "from"> {
}
/** Makes today's behaviour the baseline, and pays only for the samples that are still missing. */
export declare function accept(suite: Suite, given?: AcceptOptions): Promise<Acceptance>;
