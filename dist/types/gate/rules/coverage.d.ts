import type { SampleResult } from "../../evidence/records.ts";
import type { Rules } from "../../evidence/snapshot.ts";
import { type Pair } from "../pairs.ts";
import { type Batching, type CoverageResult } from "../rule.ts";
export declare function hasAnswer(results: readonly SampleResult[]): boolean;
/** Whether a case has no answer now, and its own baseline makes it improbable that this is bad luck. */
export declare function hasStoppedAnswering({ before, now }: Pair): boolean;
/** `approved` counts the cases of the baseline, where there is one. */
export declare function coverageRule(pairs: readonly Pair[], limits: Rules["coverage"], batching: Batching, approved?: number): CoverageResult;
