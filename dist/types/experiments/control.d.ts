import { Experiments, type Results, type Version } from "./experiments.ts";
import { type Failure } from "./failure.ts";
export declare const MOST_SUSPECTS = 6;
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
    finding: "unclear" | "gone";
};
export declare function runControl(lab: Experiments, approved: Version, failure: Failure): Promise<ControlResult>;
