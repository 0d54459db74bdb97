import type { Mark } from "../run/records.ts";
import type { Rules } from "../suite/setup.ts";
import { type Pair } from "./pairs.ts";
import { type Policy, type Want } from "./standing.ts";
export interface Coverage {
    /** The shares of planned samples that are content. */
    baseline: number | null;
    current: number | null;
    /** Why it does not hold. Empty where it does. */
    problems: string[];
    /** Too few cases are on both sides for a comparison. */
    isTooNarrow: boolean;
    /** Too much is lost for any figure on quality. */
    isTooThin: boolean;
    want?: Want;
}
export declare function hasContent(marks: readonly Mark[]): boolean;
export declare function judgeCoverage(pairs: readonly Pair[], limits: Rules["coverage"], policy: Policy, hasBaseline: boolean): Coverage;
/** The same cases, with each one that was drawn and gave no answer counted as failing. */
export declare function asIfFailed(pairs: readonly Pair[], samples: number, check?: string): Pair[];
