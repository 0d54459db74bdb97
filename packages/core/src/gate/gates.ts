/** Which gates apply: the defaults, with the listed ones added or laid over them. */
import { groupBy, unique } from "../common/values.ts";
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

export interface Gate {
  metric: Metric;
  family?: string;
  check?: string;
  floor?: number;
  ceiling?: number;
  /** For cost and latency, a share of the baseline's value. */
  tolerance: number;
  /** Its part of the false-alarm budget. */
  alpha: number;
  /** The overall pass rate, which gets most of that budget. */
  isMain: boolean;
  pairs: readonly Pair[];
  /** Those of the whole suite, for a gate on a family too. */
  allPairs: readonly Pair[];
  minAgreement?: number;
}

/**
 * An alarm also needs the tolerance passed and both batches to convict, so the rate of false alarms
 * is well under these levels. The benchmark holds the total under 1%.
 */
export const MAIN_ALPHA = 0.01;
/** The gates on losses share one such level, and the remaining gates another. */
const SHARED_ALPHA = 0.004;
/** A gate on one check has a level of its own, so that adding a check weakens no other gate. */
const CHECK_ALPHA = 0.002;
/** It is often a suite's only real gate. */
const PREFERENCE_ALPHA = 0.007;

export function gatesFor(
  pairs: readonly Pair[],
  { gates: listed, minAgreement }: Pick<Rules, "gates" | "minAgreement">,
): Gate[] {
  const guarded = pairs.filter(isInBaseline);
  const families = groupBy(pairs, ({ family }) => family);
  const pairsOf = (family: string | undefined): readonly Pair[] =>
    family === undefined ? pairs : (families.get(family) ?? []);
  const scopes = unique([undefined, ...guarded.map(({ family }) => family)]);
  const scoredBefore = gradedChecksIn(guarded.map(({ before }) => before));
  const scored = unique([...scoredBefore, ...gradedChecksIn(pairs.map(({ now }) => now))]);
  const compared = gradedChecksIn(
    guarded.map(({ now }) => now),
    "preferences",
  );
  const checksFor: Partial<Record<Metric, string[]>> = { score: scored, preference: compared };

  const defaults: Rules["gates"] = [
    ...scopes.map((family) => ({ metric: "passRate" as const, family })),
    ...scoredBefore.map((check) => ({ metric: "score" as const, check })),
    ...compared.map((check) => ({ metric: "preference" as const, check })),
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
  for (const gate of guarded.length > 0 ? [...defaults, ...expanded] : expanded.filter(hasBound)) {
    byKey.set(gateKey(gate), { ...byKey.get(gateKey(gate)), ...gate });
  }

  const configs = [...byKey.values()];
  const sharing = groupBy(configs, budgetOf);
  const gates = configs.map((config): Gate => {
    const budget = budgetOf(config);
    // A tolerance for a kind of loss holds for its families too.
    const overall = budget === "losses" ? byKey.get(gateKey({ metric: config.metric })) : undefined;
    return {
      ...config,
      tolerance: config.tolerance ?? overall?.tolerance ?? defaultTolerance(config.metric),
      alpha:
        budget === "main"
          ? MAIN_ALPHA
          : budget === "check"
            ? config.metric === "preference"
              ? PREFERENCE_ALPHA
              : CHECK_ALPHA
            : SHARED_ALPHA / sharing.get(budget)!.length,
      isMain: budget === "main",
      pairs: pairsOf(config.family),
      allPairs: pairs,
      minAgreement,
    };
  });
  return [...gates, ...gates.filter(({ metric }) => metric === "passRate").flatMap(gatesOnMaskedChecks)];
}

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
      alpha: Math.min(gate.alpha, CHECK_ALPHA),
      isMain: false,
      floor: undefined,
      ceiling: undefined,
    }));
}

export function hasBound({ floor, ceiling }: { floor?: number; ceiling?: number }): boolean {
  return floor !== undefined || ceiling !== undefined;
}

export function isOverallScore({ metric, family }: Gate): boolean {
  return (metric === "score" || metric === "preference") && family === undefined;
}
