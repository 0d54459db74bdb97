/** Which stored cases are today's. Only what reaches the target decides that. */
import type { Evidence } from "./evidence.ts";
import type { CaseEntry, Snapshot } from "./snapshot.ts";
/** Some evidence in which each case whose input still holds has today's id and input hash. */
export declare function matchedTo<Side extends Evidence>(today: Snapshot, side: Side): Side;
export declare function withoutIdsOf(others: readonly CaseEntry[], cases: readonly CaseEntry[]): CaseEntry[];
