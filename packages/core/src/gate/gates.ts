/** Which gates apply: the defaults, with the listed ones added or laid over them. */
import { unique } from "../common/values.ts";
import { inBatches } from "../evidence/batches.ts";
import { gradedChecksIn } from "../evidence/metrics.ts";
import { passedCheck } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import {
  defaultTolerance,
  type GateConfig,
  gateKey,
  isOverallPassRate,
  LOSS_METRICS,
  type Metric,
} from "../suite/gate-config.ts";
import { isInBaseline, type Pair } from "./pairs.ts";
import { SIGNIFICANCE } from "./thresholds.ts";

export interface Gate {
  metric: Metric;
  family?: string;
  check?: string;
  floor?: number;
  ceiling?: number;
  /** For cost and latency, a share of the baseline's value. */
  tolerance: number;
  /** Its significance level. A red takes more than that, so false alarms are far rarer. */
  alpha: number;
  /** Whether it is the gate on the overall pass rate. */
  isMain: boolean;
  pairs: readonly Pair[];
  /** Those of the whole suite, for a gate on a family too. */
  allPairs: readonly Pair[];
  minAgreement?: number;
  /** Set to ask about a gain in place of a drop. */
  isReversed?: boolean;
  /** Set to ask about a drop that is spread thinly over the cases. */
  isThin?: boolean;
}

export function gatesFor(
  pairs: readonly Pair[],
  { gates: listed, minAgreement }: Pick<Rules, "gates" | "minAgreement">,
): Gate[] {
  const compared = pairs.filter(isInBaseline);
  const families = Map.groupBy(pairs, ({ family }) => family);
  const pairsOf = (family: string | undefined): readonly Pair[] =>
    family === undefined ? pairs : (families.get(family) ?? []);
  const scopes = unique([undefined, ...compared.map(({ family }) => family)]);
  const scoredBefore = gradedChecksIn(compared.map(({ before }) => before));
  const scored = unique([...scoredBefore, ...gradedChecksIn(pairs.map(({ now }) => now))]);
  const preferred = gradedChecksIn(
    compared.map(({ now }) => now),
    "preferences",
  );
  const checksFor: Partial<Record<Metric, string[]>> = { score: scored, preference: preferred };

  const defaults: Rules["gates"] = [
    ...scopes.map((family) => ({ metric: "passRate" as const, family })),
    ...scoredBefore.map((check) => ({ metric: "score" as const, check })),
    ...preferred.map((check) => ({ metric: "preference" as const, check })),
    ...LOSS_METRICS.flatMap((metric) => scopes.map((family) => ({ metric, family }))),
  ];
  // A gate on one check is laid over a gate on all of them, whichever is listed first.
  const expanded = listed
    .toSorted((a, b) => Number(a.check !== undefined) - Number(b.check !== undefined))
    .flatMap((gate) =>
      gate.check === undefined && checksFor[gate.metric]?.length
        ? checksFor[gate.metric]!.map((check) => ({ ...gate, check }))
        : [gate],
    );
  const byKey = new Map<string, Rules["gates"][number]>();
  for (const gate of compared.length > 0 ? [...defaults, ...expanded] : expanded.filter(hasBound)) {
    byKey.set(gateKey(gate), { ...byKey.get(gateKey(gate)), ...gate });
  }

  const configs = [...byKey.values()];
  const sharing = Map.groupBy(configs, budgetOf);
  const gates = configs.map((config): Gate => {
    const budget = budgetOf(config);
    // A tolerance for a kind of loss holds for its families too.
    const overall = budget === "losses" ? byKey.get(gateKey({ metric: config.metric })) : undefined;
    return {
      ...config,
      tolerance: config.tolerance ?? overall?.tolerance ?? defaultTolerance(config.metric),
      alpha: levelOf(config, sharing.get(budget)!.length),
      isMain: budget === "main",
      pairs: pairsOf(config.family),
      allPairs: pairs,
      minAgreement,
    };
  });
  return [...gates, ...gates.filter(({ metric }) => metric === "passRate").flatMap(gatesOnMaskedChecks)];
}

/** A gate on one check has a level of its own, so that adding a check weakens no other gate. */
function levelOf(gate: GateConfig, sharers: number): number {
  if (isOverallPassRate(gate)) return SIGNIFICANCE.clear;
  if (gate.check === undefined) return SIGNIFICANCE.shared / sharers;
  return gate.metric === "preference" ? SIGNIFICANCE.preference : SIGNIFICANCE.strong;
}

/** The group of gates with which it shares its chance of a false alarm. */
function budgetOf(gate: GateConfig): "main" | "check" | "losses" | "others" {
  if (isOverallPassRate(gate)) return "main";
  if (gate.check !== undefined) return "check";
  const isOverallUnusable = gate.metric === "unusable" && gate.family === undefined;
  return LOSS_METRICS.includes(gate.metric) && !isOverallUnusable ? "losses" : "others";
}

/**
 * A reply that one check already failed, or could not judge, cannot fall any further, so the pass rate would hide
 * that it now fails another. Where that happens, the other check gets a gate of its own.
 */
function gatesOnMaskedChecks(gate: Gate): Gate[] {
  const masked = gate.pairs.flatMap(({ before, now }) => {
    if (!now.some(({ failed }) => failed)) return [];
    const failing = unique(inBatches(now, "both").flatMap(({ failed = [] }) => failed));
    return failing.filter((check) =>
      before.some((result) => result.verdict !== "ok" && passedCheck(result, check)),
    );
  });
  return unique(masked)
    .sort()
    .map((check) => ({
      ...gate,
      check,
      alpha: Math.min(gate.alpha, SIGNIFICANCE.strong),
      isMain: false,
      floor: undefined,
      ceiling: undefined,
    }));
}

export function hasBound({ floor, ceiling }: { floor?: number; ceiling?: number }): boolean {
  return floor !== undefined || ceiling !== undefined;
}

/** The overall pass rate, scores and preferences: the gates by which a feature is called better or as good. */
export function isHeadlineGate({ isMain, metric, family }: Gate): boolean {
  return isMain || ((metric === "score" || metric === "preference") && family === undefined);
}
