import type { Mark } from "../run/records.ts";
import type { Evidence } from "../run/run.ts";
import type { CaseEntry } from "../suite/setup.ts";
/** One of today's cases, with its samples on both sides. */
export interface Pair {
    id: string;
    family?: string;
    expectsPositive?: boolean;
    /** Empty for a case that the baseline does not guard. */
    before: readonly Mark[];
    now: readonly Mark[];
}
export type Side = Pick<Evidence, "cases" | "marks">;
export declare function pairUp(today: readonly CaseEntry[], baseline: Side | undefined, candidate: Side): Pair[];
export declare function isGuarded({ before }: Pair): boolean;
