import { type Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import type { Rules } from "../run/snapshot.ts";
import { Experiments, type Results, type Version } from "./experiments.ts";
/** A failed check. */
export interface Failure {
    pairs: readonly Pair[];
    rules: Rules;
    /** The first one leads. */
    gates: readonly GateResult[];
    /** The most samples that a control over many cases may draw. */
    mostSamples: number;
}
/** Some cases under the approved version and under the change. */
export interface Probe {
    ids: string[];
    approved: Results;
    changed: Results;
}
export type ControlResult = {
    finding: "edit" | "elsewhere";
    probe: Probe;
} | {
    finding: "unclear";
};
export declare function runControl(lab: Experiments, approved: Version, failure: Failure): Promise<ControlResult>;
