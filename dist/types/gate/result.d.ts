/** What a check says about each gate. */
import type { Measure } from "../evidence/majority-metrics.ts";
import { type Metric } from "../suite/gate-config.ts";
export type Status = "pass" | "fail" | "inconclusive";
export type Outcome = Status | "no-baseline";
/** Why a gate has its status. A plain pass has no reason. */
export type Reason = "confirmed" | "overwhelming" | "suspected" | "did-not-repeat" | "one-case" | "churn" | "not-this-change" | "past-bound" | "past-bound-once" | "bound-did-not-repeat" | "too-few-samples" | "nothing-to-measure" | "margin-not-shown" | "withheld";
export interface GateResult {
    metric: Metric | "collapses" | "coverage";
    family: string | null;
    check?: string;
    baseline: number | null;
    current: number | null;
    status: Status;
    reason?: Reason;
    /** For a metric that goes by majority, such as 16 of 21. */
    counts?: {
        baseline?: Measure;
        current: Measure;
    };
    /** The 95% interval of `current`, where the check stopped early. */
    interval?: [low: number, high: number];
    /** The 95% interval of the change, if these cases were a random sample of the feature's inputs. */
    changeAcrossCases?: [low: number, high: number];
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
export interface GateStatuses {
    /** The worst of the gates' statuses. */
    outcome: Status;
    gates: GateResult[];
    /** Why the gate on coverage does not hold. */
    coverageProblems: string[];
}
/** Adds a reason why a pass would not count. A failure stands all the same. */
export declare function withProblem(statuses: GateStatuses, problem: string | undefined): GateStatuses;
export declare function isPastBound({ reason }: GateResult): boolean;
export declare function passRateGate(gates: readonly GateResult[]): GateResult | undefined;
export declare function coverageGate(gates: readonly GateResult[]): GateResult | undefined;
/** Of several suites. */
export declare function worstOutcome<Given extends Outcome | "error" | "skipped">(outcomes: readonly Given[]): Given | undefined;
