import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
/** Anything but each shard exactly once is an error, never a smaller suite. */
export declare function shardProblem(shards: readonly Run[], session: Session, checkedOut?: string): string | undefined;
