import { type Evidence } from "../evidence/evidence.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import { type Sides } from "../gate/compare.ts";
import type { Contrast } from "../gate/contrast.ts";
import { type GateResult } from "../gate/result.ts";
import { type PooledSettings } from "../gate/standards/pooled.ts";
export interface Failure extends Sides {
    before: Evidence;
    /** The gates that failed. Experiments measure by the first. */
    gates: readonly GateResult[];
    /** The most calls that the control may make, and likewise the search, where many cases fell. */
    budget: number;
    /** Whether its samples were drawn some time ago, so that they cannot be compared with today's. */
    isOld: boolean;
}
/** Some cases today, without the change or a part of it, and with it. */
export interface SideBySide {
    ids: string[];
    approved: Evidence;
    changed: Evidence;
}
type Caution = PooledSettings["caution"];
/** How these cases differ between two sides, by the first gate that failed. */
export declare function contrastOn({ today, gates }: Failure, ids: readonly string[], before: Evidence, after: Evidence): Contrast;
/** The baseline's cases that some of these gates compare, and that the change could have touched. */
export declare function casesUnder({ today, before, after }: Failure, gates: readonly GateResult[]): string[];
/** The cases that clearly fell from the baseline, the furthest first. */
export declare function fallenCases(failure: Failure, after?: Evidence): string[];
/** Whether some of the failed gates still drop where parts of the check are replaced by these. */
export declare function dropsWith(failure: Failure, replaced: Partial<Sides>, caution?: Caution): boolean;
export declare function withoutCases(today: Snapshot, ids: readonly string[]): Snapshot;
/** Whether the check would still fail once mended. Fallen cases that were not sampled are taken to do as the others did. */
export declare function failsWhenMended(failure: Failure, mended: Evidence): boolean;
/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
export declare function failsAgainstControl(failure: Failure, { approved, changed }: SideBySide, caution?: Caution): boolean;
/** Whether any of the failure, a drop or a crossed bound, shows in these later samples. */
export declare function stillShows(failure: Failure, later: Evidence, caution: Caution): boolean;
export {};
