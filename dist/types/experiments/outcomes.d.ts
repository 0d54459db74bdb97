import { type Stratum } from "../gate/permutation.ts";
import type { GateResult } from "../gate/result.ts";
import { type SampleResult } from "../run/records.ts";
import type { Metric } from "../suite/gate-config.ts";
import type { Results } from "./experiments.ts";
export type ValueOf = (results: readonly SampleResult[] | undefined) => number[];
/** One case under two versions. `before` is the one that is thought to be better. */
export interface CaseOutcomes extends Stratum {
    id: string;
}
/** The per-sample figure behind a gate. Gates that go by majority or by a count rest on the pass rate. */
export declare function metricBehind({ metric, check }: Pick<GateResult, "metric" | "check">): {
    metric: Metric;
    check?: string;
};
export declare function valueBy({ metric, check }: {
    metric: Metric;
    check?: string;
}): ValueOf;
/** For the cases that have values on both sides. */
export declare function outcomesOf(ids: readonly string[], before: Results, after: Results, valueOf: ValueOf): CaseOutcomes[];
/** The mean fall of these cases. */
export declare function fallOf(cases: readonly Stratum[]): number;
export declare function joinResults(a: Results, b: Results): Results;
export declare function idsOf(cases: readonly {
    id: string;
}[]): string[];
/** At most so many, from all over the list. */
export declare function spreadOver<T>(items: readonly T[], most: number): T[];
/** The cases whose own samples show that they fell, the furthest first. */
export declare function clearFalls(cases: readonly CaseOutcomes[]): Set<string>;
