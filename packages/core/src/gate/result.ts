/** What a check says about each gate. */
import type { Measure } from "../evidence/majority-metrics.ts";
import { isOverallPassRate, type Metric } from "../suite/gate-config.ts";

export type Status = "pass" | "fail" | "inconclusive";
export type Outcome = Status | "no-baseline";

/** Why a gate has its status. A plain pass has no reason. */
export type Reason =
  // A drop
  | "confirmed"
  | "overwhelming"
  | "suspected"
  | "did-not-repeat"
  | "one-case"
  | "churn"
  | "not-this-change"
  // A floor or a ceiling
  | "past-bound"
  | "past-bound-once"
  | "bound-did-not-repeat"
  // Too little evidence
  | "too-few-samples"
  | "nothing-to-measure"
  | "margin-not-shown"
  | "withheld";

export interface GateResult {
  metric: Metric | "collapses" | "coverage";
  family: string | null;
  check?: string;
  baseline: number | null;
  current: number | null;
  status: Status;
  reason?: Reason;
  /** For a metric that goes by majority, such as 16 of 21. */
  counts?: { baseline?: Measure; current: Measure };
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
export function withProblem(statuses: GateStatuses, problem: string | undefined): GateStatuses {
  if (problem === undefined) return statuses;
  const { outcome, gates, coverageProblems } = statuses;
  return {
    outcome: outcome === "fail" ? "fail" : "inconclusive",
    gates: gates.map((gate) => (gate.metric === "coverage" ? { ...gate, status: "inconclusive" } : gate)),
    coverageProblems: [...coverageProblems, problem],
  };
}

export function isPastBound({ reason }: GateResult): boolean {
  return reason === "past-bound" || reason === "past-bound-once";
}

export function passRateGate(gates: readonly GateResult[]): GateResult | undefined {
  return gates.find(isOverallPassRate);
}

export function coverageGate(gates: readonly GateResult[]): GateResult | undefined {
  return gates.find(({ metric }) => metric === "coverage");
}

const WORST_FIRST = ["error", "fail", "inconclusive", "no-baseline", "skipped", "pass"] as const;

/** Of several suites. */
export function worstOutcome<Given extends Outcome | "error" | "skipped">(
  outcomes: readonly Given[],
): Given | undefined {
  return outcomes.toSorted((a, b) => WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b))[0];
}
