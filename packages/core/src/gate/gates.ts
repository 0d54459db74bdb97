/** Which gates apply: the defaults, with the listed ones added or laid over them. */
import { groupBy, unique } from "../common/values.ts";
import { gradedChecksIn } from "../run/metrics.ts";
import type { Rules } from "../run/snapshot.ts";
import { defaultTolerance, gateKey, isOverallPassRate, type Metric } from "../suite/gate-config.ts";
import { isGuarded, type Pair } from "./pairs.ts";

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
}

/**
 * An alarm also needs the tolerance passed and both batches to convict, so the rate of false alarms
 * is well under these levels. The benchmark holds the total under 1%.
 */
export const MAIN_ALPHA = 0.01;
const OTHER_GATES_ALPHA = 0.004;

export function gatesFor(pairs: readonly Pair[], listed: Rules["gates"]): Gate[] {
  const guarded = pairs.filter(isGuarded);
  const families = groupBy(pairs, ({ family }) => family);
  const scoredBefore = gradedChecksIn(guarded.map(({ before }) => before));
  const scored = unique([...scoredBefore, ...gradedChecksIn(pairs.map(({ now }) => now))]);

  const defaults: Rules["gates"] = [
    { metric: "passRate" },
    ...[...families].flatMap(([family, members]) =>
      family !== undefined && members.some(isGuarded) ? [{ metric: "passRate" as const, family }] : [],
    ),
    ...scoredBefore.map((check) => ({ metric: "score" as const, check })),
    { metric: "unusable" },
  ];
  // A gate on one check is laid over a gate on all of them, whichever is listed first.
  const expanded = listed
    .toSorted((a, b) => Number(a.check !== undefined) - Number(b.check !== undefined))
    .flatMap((gate) =>
      gate.metric === "score" && gate.check === undefined && scored.length > 0
        ? scored.map((check) => ({ ...gate, check }))
        : [gate],
    );
  const byKey = new Map<string, Rules["gates"][number]>();
  for (const gate of guarded.length > 0 ? [...defaults, ...expanded] : expanded.filter(hasBound)) {
    byKey.set(gateKey(gate), { ...byKey.get(gateKey(gate)), ...gate });
  }

  return [...byKey.values()].map((gate) => {
    const isMain = isOverallPassRate(gate);
    return {
      ...gate,
      tolerance: gate.tolerance ?? defaultTolerance(gate.metric),
      alpha: isMain ? MAIN_ALPHA : OTHER_GATES_ALPHA / Math.max(1, byKey.size - 1),
      isMain,
      pairs: gate.family === undefined ? pairs : (families.get(gate.family) ?? []),
    };
  });
}

export function hasBound({ floor, ceiling }: { floor?: number; ceiling?: number }): boolean {
  return floor !== undefined || ceiling !== undefined;
}
