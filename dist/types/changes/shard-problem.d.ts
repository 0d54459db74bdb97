import { Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
/** Anything but each shard exactly once is an error, never a smaller suite. */
export declare function shardProblem(shards: readonly Run[], { suite, today }: Session, checkedOut?: string): string | undefined;
