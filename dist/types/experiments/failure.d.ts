import { type Gate } from "../gate/gates.ts";
import { type Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import type { Rules } from "../run/snapshot.ts";
import type { Results } from "./experiments.ts";
export interface Failure {
    pairs: readonly Pair[];
    rules: Rules;
    /** The first one leads. */
    gates: readonly GateResult[];
    /** How many samples the check drew, or the least allowance if that is more. The experiments' limits go by it. */
    allowance: number;
}
/** Factors on each gate's level and tolerance, so that a mere hint of a drop counts. */
export type Caution = Pick<Gate, "alpha" | "tolerance">;
/** The cases that some of these gates compare. */
export declare function casesOf({ pairs }: Failure, gates: readonly GateResult[]): string[];
export declare function failsWithout(failure: Failure, ids: ReadonlySet<string>): boolean;
export declare function failsOnlyBy(failure: Failure, ids: ReadonlySet<string>): boolean;
/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
export declare function failsAgainstControl(failure: Failure, { approved, changed }: Record<"approved" | "changed", Results>, caution?: Caution): boolean;
