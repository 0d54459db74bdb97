import { Run } from "../evidence/run.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Joins shards into one run. */
export declare function merge(suite: Suite, shards: readonly Run[], options?: Options): Promise<Run>;
