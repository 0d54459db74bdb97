/** The comparer: is this side worse than that one, and which samples would settle it? It is a pure function. */
import type { SamplesNeeded } from "../evidence/batches.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import type { Rules, Snapshot } from "../evidence/snapshot.ts";
import { type Contrast, sampleContrast } from "./contrast.ts";
import { type Gate, hasBound, isHeadlineGate } from "./gates.ts";
import { type MovedCase, movedCases } from "./moved-cases.ts";
import { isInBaseline, type Pair, pairUp, withOnlyChanged } from "./pairs.ts";
import { changeAcrossCases, intervalOf, smallestVisibleDrop } from "./precision.ts";
import { type GateResult, type GateStatuses, type Reason, type Status, withProblem } from "./result.ts";
import {
  type BoundResult,
  type CollapseResult,
  type DropResult,
  type GainResult,
  type GateRules,
  roundsOf,
  type RuleResult,
  type Standard,
} from "./rule.ts";

export interface Sides {
  /** The cases to compare, and the suite's rules. */
  today: Snapshot;
  /** Without it, only floors and ceilings apply. */
  before: Evidence | undefined;
  after: Evidence;
  /** Where this is given, all other cases count as exactly unchanged. */
  changed?: ReadonlySet<string>;
}

export function compareEvidence({ today, before, after, changed }: Sides, standard: Standard): Decision {
  const pairs = pairUp(today.cases, before, after);
  return new Decision(changed ? withOnlyChanged(pairs, changed) : pairs, today.config.rules, standard);
}

/** What each rule says about one gate. */
interface Findings {
  gate: Gate;
  drop?: DropResult;
  bound?: BoundResult;
  gain?: GainResult;
  /** Set where quality is not compared, because too little was measured. */
  isWithheld: boolean;
}

/** The comparer's answer. It is asked after every round of samples, so each part is worked out only when read. */
export class Decision {
  readonly pairs: readonly Pair[];
  readonly #rules: Rules;
  readonly #standard: GateRules;
  #applied: { findings: Findings[]; collapses?: CollapseResult } | undefined;
  #statuses: GateStatuses | undefined;

  constructor(pairs: readonly Pair[], rules: Rules, standard: Standard) {
    this.pairs = pairs;
    this.#rules = rules;
    this.#standard = standard(pairs, rules);
  }

  /** Each gate's status, and the worst of them. */
  get statuses(): GateStatuses {
    return (this.#statuses ??= this.#conclude());
  }

  get failed(): GateResult[] {
    return this.statuses.gates.filter(({ status }) => status === "fail");
  }

  /** The samples that could still change a status, or that the report needs. Empty once all is settled. */
  get needs(): SamplesNeeded[] {
    const { findings, collapses } = this.#apply();
    const { coverage, closerLook } = this.#standard;
    const results = [
      coverage,
      collapses,
      ...findings.flatMap(({ drop, gain, bound }) => [drop, gain, bound]),
    ];
    const needs = [...results.flatMap((result) => result?.needs ?? []), closerLook?.() ?? []].flat();
    return needs.filter(({ cases }) => cases.length > 0);
  }

  get moved(): MovedCase[] {
    return movedCases(this.pairs, this.#rules);
  }

  /** The samples behind one gate, case by case. */
  contrast(gate: Pick<GateResult, "metric" | "check">): Contrast {
    return sampleContrast(this.pairs, gate);
  }

  #apply(): { findings: Findings[]; collapses?: CollapseResult } {
    if (this.#applied) return this.#applied;
    const findings = this.#standard.gates.map((gate) => findingsOn(gate, this.#standard));
    const main = findings.find(({ gate }) => gate.isMain);
    const collapses =
      this.pairs.some(isInBaseline) && !main?.isWithheld
        ? this.#standard.collapses?.(main?.drop?.status === "fail" ? undefined : main?.gate)
        : undefined;
    return (this.#applied = { findings, collapses });
  }

  #conclude(): GateStatuses {
    const { findings, collapses } = this.#apply();
    const { samples } = this.#rules;
    const { coverage, isBlocked, hiddenFailure, mostSamples = samples } = this.#standard;
    const gates = findings.map((one) => resultOf(one, samples, mostSamples));
    if (collapses) {
      const { status, reason, collapsed: current, mended } = collapses;
      gates.push({ metric: "collapses", family: null, baseline: 0, current, mended, status, reason });
    }
    const coverageProblems = coverage?.problems ?? [];
    const isCovered = coverageProblems.length === 0 && !isBlocked;
    if (coverage) {
      const { baseline, current } = coverage;
      const status = isCovered ? "pass" : "inconclusive";
      gates.push({ metric: "coverage", family: null, baseline, current, status });
    }
    const statuses = { outcome: worstOf(gates)?.status ?? "pass", gates, coverageProblems };
    return isCovered && statuses.outcome !== "fail" ? withProblem(statuses, hiddenFailure?.()) : statuses;
  }
}

function findingsOn(gate: Gate, { drop, bound, gain, coverage, isBlocked }: GateRules): Findings {
  const isQuality = METRIC_RULES[gate.metric].kind === "quality";
  // One check's results stand, however many samples another check lost.
  const needsCoverage = isQuality && !(gate.metric === "passRate" && gate.check !== undefined);
  const isUntrusted = Boolean((isQuality && isBlocked) || (needsCoverage && coverage?.hasLostTooMuch));
  const isWithheld = isUntrusted || Boolean(needsCoverage && coverage?.hasTooFewCases);
  const dropped = isWithheld || !gate.pairs.some(isInBaseline) ? undefined : drop?.(gate);
  return {
    gate,
    drop: dropped,
    bound: isUntrusted || !hasBound(gate) ? undefined : bound?.(gate),
    gain: dropped && dropped.contrast.drop < 0 && isHeadlineGate(gate) ? gain?.(gate) : undefined,
    isWithheld,
  };
}

function worstOf<T extends { status: Status; reason?: Reason }>(results: readonly T[]): T | undefined {
  const having = (status: Status): T | undefined => results.find((result) => result.status === status);
  return having("fail") ?? having("inconclusive") ?? results.find(({ reason }) => reason) ?? results[0];
}

function resultOf(
  { gate, drop, gain, bound, isWithheld }: Findings,
  samples: number,
  mostSamples: number,
): GateResult {
  const { metric, family = null, check, floor, ceiling } = gate;
  const withheld: RuleResult[] = isWithheld ? [{ status: "inconclusive", reason: "withheld" }] : [];
  const results = [drop, bound, ...withheld].filter((result) => result !== undefined);
  const { status, reason }: RuleResult = worstOf(results) ?? {
    status: "inconclusive",
    reason: "nothing-to-measure",
  };
  const contrast = drop?.contrast;
  const current = contrast?.current ?? bound?.measure;
  const hasStoppedEarly = contrast && roundsOf(gate.pairs.filter(isInBaseline)).first < samples;
  return {
    metric,
    family,
    check,
    baseline: contrast?.baseline.value ?? null,
    current: current?.value ?? null,
    status,
    reason,
    counts: current && METRIC_RULES[metric].majority ? { baseline: contrast?.baseline, current } : undefined,
    interval: hasStoppedEarly && status !== "fail" ? intervalOf(contrast, metric) : undefined,
    changeAcrossCases: contrast && changeAcrossCases(contrast, metric),
    isBetter: gain?.isBetter || undefined,
    floor,
    ceiling,
    bounded: bound?.measure.value,
    tolerance: contrast?.tolerance,
    noise: contrast?.isMeasured ? contrast.noiseAt(gate.alpha) : undefined,
    smallestDrop:
      contrast?.isMeasured && !contrast.comparesCases
        ? smallestVisibleDrop(contrast.strata, gate, contrast.tolerance, mostSamples)
        : undefined,
    p: contrast?.isPastTolerance ? contrast.p : undefined,
  };
}
