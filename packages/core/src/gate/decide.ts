/** All gates together: what holds now, and which samples would settle the rest. A pure function of the samples. */
import type { Measure } from "../evidence/majority-metrics.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { assessBounds } from "./bound-rule.ts";
import { assessCollapses, type Collapses } from "./collapse-rule.ts";
import { Contrast } from "./contrast.ts";
import { assessCoverage, type Coverage } from "./coverage.ts";
import { assessDrop } from "./drop-rule.ts";
import { assessGain } from "./gain-rule.ts";
import { type Gate, gatesFor, hasBound, isOverallScore } from "./gates.ts";
import { isInBaseline, type Pair } from "./pairs.ts";
import { intervalOf, smallestVisibleDrop } from "./precision.ts";
import type { GateResult, Outcome } from "./result.ts";
import {
  type Reason,
  type Policy,
  roundsOf,
  type RuleResult,
  type SamplesNeeded,
  type Status,
} from "./rule.ts";
import { editedCasesProblem, hiddenFailure, hidesFailure } from "./what-if.ts";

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
  gain?: ReturnType<typeof assessGain>;
  bound?: RuleResult & { measure: Measure };
  isWithheld: boolean;
}

function assess(situation: Situation): {
  policy: Policy;
  coverage: Coverage;
  collapses?: Collapses;
  assessments: Assessment[];
} {
  const { pairs, rules, full, approved, isBlocked, hadOutage } = situation;
  const policy = { samples: rules.samples, full, hadOutage };
  const coverage = assessCoverage(pairs, rules.coverage, policy, approved);
  const assessments = gatesFor(pairs, rules).map((gate): Assessment => {
    const { kind, mayBeNobodysFault } = METRIC_RULES[gate.metric];
    // One check's results stand, however many samples another check lost.
    const needsCoverage = kind === "quality" && !(gate.metric === "passRate" && gate.check !== undefined);
    const isUntrusted = (kind === "quality" && isBlocked) || (needsCoverage && coverage.isTooThin);
    const isWithheld = isUntrusted || (needsCoverage && coverage.isTooNarrow);
    const drop = isWithheld || !gate.pairs.some(isInBaseline) ? undefined : assessDrop(gate, policy);
    const mayBeNews = drop && drop.contrast.drop < 0 && (gate.isMain || isOverallScore(gate));
    return {
      gate,
      drop: drop && mayBeNobodysFault ? withoutBlame(drop, coverage) : drop,
      gain: mayBeNews ? assessGain(gate, policy) : undefined,
      bound: isUntrusted || !hasBound(gate) ? undefined : assessBounds(gate, policy),
      isWithheld,
    };
  });
  const main = assessments.find(({ gate }) => gate.isMain);
  // A few collapses that have failed the pass rate need no second gate to say so.
  const passRate = main?.drop?.status === "fail" ? undefined : main?.gate;
  return {
    policy,
    coverage,
    collapses: main?.drop && assessCollapses(pairs, policy, passRate),
    assessments,
  };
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
  const { coverage, collapses, assessments } = assess(situation);
  return [
    coverage,
    collapses,
    ...assessments.flatMap(({ drop, gain, bound }) => [drop, gain, bound]),
  ].flatMap((rule) => rule?.needs ?? []);
}

/** `canConfirm` says whether a suspected drop would have been given a fresh batch. */
export function decide(situation: Situation, canConfirm: boolean): Decision {
  const { policy, coverage, collapses, assessments } = assess(situation);
  const gates = assessments.map((one) => resultOf(one, policy, canConfirm));
  if (collapses) {
    const { status, reason, collapsed, mended } = collapses;
    gates.push({
      metric: "collapses",
      family: null,
      baseline: 0,
      current: collapsed,
      mended,
      status,
      reason,
    });
  }

  const coverageProblems = [...coverage.problems, ...(situation.doubts ?? [])];
  if (
    coverageProblems.length === 0 &&
    !situation.isBlocked &&
    !gates.some(({ status }) => status === "fail")
  ) {
    const hidden = assessments.find(({ gate }) => hidesFailure(gate, policy));
    const problem = hidden ? hiddenFailure(hidden.gate) : editedCasesProblem(situation);
    if (problem) coverageProblems.push(problem);
  }
  const isCovered = coverageProblems.length === 0 && !situation.isBlocked;
  gates.push({
    metric: "coverage",
    family: null,
    baseline: coverage.baseline,
    current: coverage.current,
    status: isCovered ? "pass" : "inconclusive",
  });
  const status = worstOf(gates)?.status ?? "pass";
  return {
    outcome: status === "pass" && situation.approved === undefined ? "no-baseline" : status,
    gates,
    coverageProblems,
  };
}

function worstOf<T extends { status: Status; reason?: Reason }>(rules: readonly T[]): T | undefined {
  const having = (status: Status): T | undefined => rules.find((rule) => rule.status === status);
  return having("fail") ?? having("inconclusive") ?? rules.find((rule) => rule.reason) ?? rules[0];
}

function resultOf(
  { gate, drop, gain, bound, isWithheld }: Assessment,
  policy: Policy,
  canConfirm: boolean,
): GateResult {
  const { metric, family = null, check, floor, ceiling } = gate;
  const withheld: RuleResult[] = isWithheld ? [{ status: "inconclusive", reason: "withheld" }] : [];
  const ruleResults = [drop, bound, ...withheld].filter((result) => result !== undefined);
  const { status, reason }: RuleResult = worstOf(ruleResults) ?? {
    status: "inconclusive",
    reason: "nothing-to-measure",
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
    reason,
    counts: current && METRIC_RULES[metric].majority ? { baseline: contrast?.baseline, current } : undefined,
    interval:
      contrast && roundsOf(gate.pairs.filter(isInBaseline)).first < policy.samples
        ? intervalOf(contrast, metric)
        : undefined,
    isBetter: gain?.isBetter || undefined,
    floor,
    ceiling,
    bounded: bound?.measure.value,
    tolerance: contrast?.tolerance,
    noise: contrast?.isMeasured ? contrast.reachOfNoise(gate.alpha) : undefined,
    smallestDrop:
      contrast?.isMeasured && !contrast.comparesCases
        ? smallestVisibleDrop(
            contrast.strata,
            gate,
            contrast.tolerance,
            policy.samples * (canConfirm ? 2 : 1),
          )
        : undefined,
    p: contrast?.isPastTolerance ? contrast.p : undefined,
  };
}
