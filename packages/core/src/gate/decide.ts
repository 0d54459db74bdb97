/** All gates together: what holds now, and which samples would settle the rest. A pure function of the samples. */
import { type Measure, METRIC_RULES } from "../run/metrics.ts";
import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";
import { isOverallPassRate, type Metric } from "../suite/gate-config.ts";
import { assessBounds } from "./bound-rule.ts";
import { Contrast } from "./contrast.ts";
import { assessCoverage, type Coverage } from "./coverage.ts";
import { assessDrop } from "./drop-rule.ts";
import { type Gate, gatesFor, hasBound } from "./gates.ts";
import { isGuarded, type Pair } from "./pairs.ts";
import type { Cause, Policy, RuleResult, SamplesNeeded, Status } from "./rule.ts";
import { editedCasesProblem, hiddenFailure, hidesFailure } from "./what-if.ts";

export type Outcome = Status | "no-baseline";

export interface GateResult {
  metric: Metric | "coverage";
  family: string | null;
  check?: string;
  baseline: number | null;
  current: number | null;
  status: Status;
  cause?: Cause;
  /** For a metric that goes by majority, such as 16 of 21. */
  counts?: { baseline?: Measure; current: Measure };
  floor?: number;
  ceiling?: number;
  /** The value that the floor or ceiling was held against: it covers new cases too. */
  bounded?: number | null;
  tolerance?: number;
  /** How large a drop noise alone can make, on the samples that were drawn. */
  noise?: number;
  /** The smallest drop that this gate could have seen. */
  smallestDrop?: number;
  /** The chance that noise alone looks this bad. Given only where the drop is past the tolerance. */
  p?: number;
}

export interface Situation {
  pairs: readonly Pair[];
  rules: Rules;
  full: boolean;
  /** How many cases the baseline has. Undefined where there is none. */
  approved?: number;
  /** For each case whose input was edited, its results on the old input. */
  beforeEdit?: ReadonlyMap<string, readonly SampleResult[]>;
  /** Set where quality cannot be judged at all, as under a judge whose audit is stale. */
  isBlocked: boolean;
  hadOutage?: boolean;
  /** Reasons of the caller's why no pass would count. */
  doubts?: readonly string[];
}

export interface Decision {
  outcome: Outcome;
  gates: GateResult[];
  /** Why coverage does not hold. */
  coverageProblems: string[];
}

interface Assessment {
  gate: Gate;
  drop?: RuleResult & { contrast: Contrast };
  bound?: RuleResult & { measure: Measure };
  isWithheld: boolean;
}

function assess(situation: Situation): { policy: Policy; coverage: Coverage; assessments: Assessment[] } {
  const { pairs, rules, full, approved, isBlocked, hadOutage } = situation;
  const policy = { samples: rules.samples, minAgreement: rules.minAgreement, full, hadOutage };
  const coverage = assessCoverage(pairs, rules.coverage, policy, approved);
  const assessments = gatesFor(pairs, rules.gates).map((gate): Assessment => {
    const isQuality = METRIC_RULES[gate.metric].kind === "quality";
    // One check's results stand, however many samples another check lost.
    const needsCoverage = isQuality && !(gate.metric === "passRate" && gate.check !== undefined);
    const isUntrusted = (isQuality && isBlocked) || (needsCoverage && coverage.isTooThin);
    const isWithheld = isUntrusted || (needsCoverage && coverage.isTooNarrow);
    const drop = isWithheld || !gate.pairs.some(isGuarded) ? undefined : assessDrop(gate, policy);
    return {
      gate,
      drop: drop && METRIC_RULES[gate.metric].mayBeNobodysFault ? withoutBlame(drop, coverage) : drop,
      bound: isUntrusted || !hasBound(gate) ? undefined : assessBounds(gate, policy),
      isWithheld,
    };
  });
  return { policy, coverage, assessments };
}

/** Such a rise is at most inconclusive, so once coverage says that already, no samples are drawn to confirm it. */
function withoutBlame<Result extends RuleResult>(result: Result, { isTooThin }: Coverage): Result {
  return {
    ...result,
    status: result.status === "fail" ? "inconclusive" : result.status,
    needs: isTooThin ? undefined : result.needs,
  };
}

/** The samples that some gate still needs. Empty once all are settled. */
export function samplesNeeded(situation: Situation): SamplesNeeded[] {
  const { coverage, assessments } = assess(situation);
  return [coverage, ...assessments.flatMap(({ drop, bound }) => [drop, bound])].flatMap(
    (rule) => rule?.needs ?? [],
  );
}

/** `canConfirm` says whether a suspected drop would have been given a fresh batch. */
export function decide(situation: Situation, canConfirm: boolean): Decision {
  const { policy, coverage, assessments } = assess(situation);
  const results = assessments.map((one) => resultOf(one, policy, canConfirm));
  const coverageProblems = [...coverage.problems, ...(situation.doubts ?? [])];
  if (coverageProblems.length === 0) {
    const hidden = assessments.find(
      ({ gate }, index) => results[index]?.status === "pass" && hidesFailure(gate, policy),
    );
    const isSettled = situation.isBlocked || results.some(({ status }) => status === "fail");
    const problem = hidden
      ? hiddenFailure(hidden.gate)
      : isSettled
        ? undefined
        : editedCasesProblem(situation, policy);
    if (problem) coverageProblems.push(problem);
  }
  const isCovered = coverageProblems.length === 0 && !situation.isBlocked;
  const gates: GateResult[] = [
    ...results,
    {
      metric: "coverage",
      family: null,
      baseline: coverage.baseline,
      current: coverage.current,
      status: isCovered ? "pass" : "inconclusive",
    },
  ];
  const status = worstOf(gates)?.status ?? "pass";
  return {
    outcome: status === "pass" && situation.approved === undefined ? "no-baseline" : status,
    gates,
    coverageProblems,
  };
}

export function passRateGate(gates: readonly GateResult[]): GateResult | undefined {
  return gates.find(isOverallPassRate);
}

export function coverageGate(gates: readonly GateResult[]): GateResult | undefined {
  return gates.find(({ metric }) => metric === "coverage");
}

function worstOf<T extends { status: Status; cause?: Cause }>(rules: readonly T[]): T | undefined {
  const having = (status: Status): T | undefined => rules.find((rule) => rule.status === status);
  return having("fail") ?? having("inconclusive") ?? rules.find((rule) => rule.cause) ?? rules[0];
}

function resultOf(
  { gate, drop, bound, isWithheld }: Assessment,
  policy: Policy,
  canConfirm: boolean,
): GateResult {
  const { metric, family = null, check, floor, ceiling } = gate;
  const withheld: RuleResult[] = isWithheld ? [{ status: "inconclusive", cause: "withheld" }] : [];
  const ruleResults = [drop, bound, ...withheld].filter((result) => result !== undefined);
  const { status, cause }: RuleResult = worstOf(ruleResults) ?? {
    status: "inconclusive",
    cause: "nothing-to-measure",
  };
  const contrast = drop?.contrast;
  const current = contrast?.current ?? bound?.measure;
  return {
    metric,
    family,
    check,
    baseline: contrast?.baseline.value ?? null,
    current: current?.value ?? null,
    status,
    cause,
    counts: current && METRIC_RULES[metric].ratio ? { baseline: contrast?.baseline, current } : undefined,
    floor,
    ceiling,
    bounded: bound?.measure.value,
    tolerance: contrast?.tolerance,
    noise: contrast?.isMeasured ? contrast.reachOfNoise(gate.alpha) : undefined,
    smallestDrop: contrast?.isMeasured
      ? contrast.smallestVisibleDrop(gate.alpha, policy.samples * (canConfirm ? 2 : 1))
      : undefined,
    p: contrast?.isPastTolerance ? contrast.p : undefined,
  };
}
