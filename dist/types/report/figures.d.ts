import type { CaseScore } from "../gate/moved-cases.ts";
import type { GateResult } from "../gate/result.ts";
import type { Measure } from "../evidence/majority-metrics.ts";
export interface Named {
    metric: GateResult["metric"];
    family?: string | null;
    check?: string;
}
export declare function nameOf({ metric, family, check }: Named): string;
/** The gate behind a key of a run's `metrics`, such as `score.polite`. */
export declare function namedBy(key: string): Named;
/** Plain where nothing in it could be taken for markup or a reference. */
export declare function suiteName(name: string): string;
export declare function figure(metric: Named["metric"], value: number | null | undefined, digits?: number): string;
/** Two values, with as many digits as it takes to tell them apart. */
export declare function figures(metric: Named["metric"], a: number | null | undefined, b: number | null | undefined): [string, string];
export declare function tableFigure(metric: Named["metric"], value: number | null | undefined, counts?: Measure): string;
/** The size of a difference. Between shares it is in points. */
export declare function gap(metric: Named["metric"], size: number): string;
export declare function change(metric: Named["metric"], before: number | null, after: number | null): string;
export declare function caseScore({ ok, content, score, lost, lostTo }: CaseScore): string;
export declare function intervalText({ metric, interval }: Pick<GateResult, "metric" | "interval">): string;
export declare function acrossCasesText({ metric, changeAcrossCases }: GateResult): string;
/** To follow the name of a run. */
export declare function commitPhrase({ commit, dirty }: {
    commit?: string;
    dirty?: boolean;
}): string;
