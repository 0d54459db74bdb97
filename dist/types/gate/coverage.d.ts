import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";
import { type Pair } from "./pairs.ts";
import { type Policy, type SamplesNeeded } from "./rule.ts";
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
    needs?: SamplesNeeded;
}
export declare function hasContent(results: readonly SampleResult[]): boolean;
/** Whether a case has no answer now, and its own baseline makes it improbable that this is bad luck. */
export declare function hasVanished({ before, now }: Pair): boolean;
/** `approved` counts the cases of the baseline, where there is one. */
export declare function assessCoverage(pairs: readonly Pair[], limits: Rules["coverage"], policy: Policy, approved: number | undefined): Coverage;
