import type { Samples } from "../run/run.ts";
import type { Comparison } from "./comparison.ts";
import type { MovedCase } from "./movement.ts";
/** For each side, the first reply that shows the way the case moved. */
export declare function examplesOf(moved: readonly MovedCase[], before: Samples | undefined, now: Samples): Promise<Comparison["examples"]>;
