import type { Run } from "../run/run.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** The shards of a suite that are stored below some folders. One that was resumed counts as its continuation. */
export declare function findShards(suite: Suite, directories: readonly string[]): Promise<Run[]>;
/** Joins shards into one run. Anything but each shard exactly once is an error, never a smaller suite. */
export declare function merge(suite: Suite, shards: readonly Run[], options?: Options): Promise<Run>;
