/** What a check says about each gate. */
import type { Measure } from "../run/majority-metrics.ts";
import { type Metric } from "../suite/gate-config.ts";
import type { Cause, Status } from "./rule.ts";
export type Outcome = Status | "no-baseline";
export interface GateResult {
    metric: Metric | "collapses" | "coverage";
    family: string | null;
    check?: string;
    baseline: number | null;
    current: number | null;
    status: Status;
    cause?: Cause;
    /** For a metric that goes by majority, such as 16 of 21. */
    counts?: {
        baseline?: Measure;
        current: Measure;
    };
    /** The 95% interval of `current`, where the check stopped early. */
    interval?: [low: number, high: number];
    /** Whether it is better than the baseline, beyond noise. */
    isBetter?: boolean;
    /** For the gate on collapses, whose `current` counts the cases that broke for good: those that were mended. */
    mended?: number;
    floor?: number;
    ceiling?: number;
    /** The value that the floor or ceiling was held against: it covers new cases too. */
    bounded?: number | null;
    tolerance?: number;
    /** How large a drop noise alone can make, on the samples that were drawn. */
    noise?: number;
    /** The smallest drop that this gate would catch four times in five. */
    smallestDrop?: number;
    /** The chance that noise alone looks this bad. Given only where the drop is past the tolerance. */
    p?: number;
}
export declare function passRateGate(gates: readonly GateResult[]): GateResult | undefined;
export declare function coverageGate(gates: readonly GateResult[]): GateResult | undefined;
/** Of several suites. */
export declare function worstOutcome<Given extends Outcome | "error" | "skipped">(outcomes: readonly Given[]): Given | undefined;
