import type { UserCode } from "../code/user-code.ts";
import type { TargetContext } from "../target.ts";
import type { Watching } from "./watch-samples.ts";
/** Runs all samples in one process, until their calls to models cannot be told apart there. Then each runs alone. */
export declare function observedModule(open: (watching: Watching) => Promise<UserCode>, { log }: TargetContext): Promise<UserCode>;
