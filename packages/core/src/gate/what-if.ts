/** Gates that hold only because some cases have left the count. */
import { quote, quoteList } from "../common/words.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { crosses, measureGate } from "./bound-rule.ts";
import { hasTooManyCollapses } from "./collapse-rule.ts";
import { Contrast } from "./contrast.ts";
import { hasContent, hasVanished } from "./coverage.ts";
import { isRealDrop } from "./drop-rule.ts";
import { type Gate, gatesFor } from "./gates.ts";
import { withMetricName } from "./metric-names.ts";
import { isInBaseline, type Pair } from "./pairs.ts";
import type { Policy } from "./rule.ts";

/** Whether a gate holds only because some of its cases gave no answer. */
export function hidesFailure(gate: Gate, { samples }: Policy): boolean {
  if (METRIC_RULES[gate.metric].kind !== "quality" || gate.pairs.every(({ now }) => hasContent(now)))
    return false;
  const failing = (isLost: (pair: Pair) => boolean): Gate => {
    const atWorst = (pairs: readonly Pair[]): Pair[] =>
      pairs.map((pair) => (isLost(pair) ? asIfFailed(pair, samples, gate) : pair));
    return { ...gate, pairs: atWorst(gate.pairs), allPairs: atWorst(gate.allPairs) };
  };
  const { value } = measureGate(
    failing(({ now }) => !hasContent(now)),
    "both",
  );
  const vanished = failing(hasVanished);
  return (
    (value !== null && crosses({ floor: gate.floor }, value)) ||
    isRealDrop(new Contrast(vanished, "both"), vanished)
  );
}

export function hiddenFailure(gate: Gate): string {
  const silent = gate.pairs.filter(({ now }) => !hasContent(now)).map(({ id }) => id);
  return `${quoteList(silent, 5)} gave no answer to grade, and the gate on ${withMetricName(plainName(gate))} would fail if that counted as wrong`;
}

function asIfFailed(pair: Pair, samples: number, { metric, check = "" }: Gate): Pair {
  if (metric === "score" && isInBaseline(pair) && !pair.before.some(({ scores }) => scores?.[check]))
    return pair;
  const failed: SampleResult = {
    batch: 1,
    verdict: "wrong",
    failed: [check],
    answered: "",
    positive: !pair.expectsPositive,
    scores: { [check]: [0] },
    preferences: { [check]: 0 },
  };
  return { ...pair, now: Array<SampleResult>(samples).fill(failed) };
}

/** An edited case is not compared, so a change could break a case and edit it in one go. */
export function editedCasesProblem({
  pairs,
  rules,
  beforeEdit,
}: {
  pairs: readonly Pair[];
  rules: Rules;
  beforeEdit?: ReadonlyMap<string, readonly SampleResult[]>;
}): string | undefined {
  if (!beforeEdit?.size) return undefined;
  // Every edited case is filled up for the report, so here those samples are as fair as any.
  const asPlanned = (result: SampleResult): SampleResult =>
    result.extra === "diagnosis" ? { ...result, extra: undefined } : result;
  const asIfUnedited = pairs.map((pair) => {
    const before = beforeEdit.get(pair.id);
    return before ? { ...pair, before, now: pair.now.map(asPlanned) } : pair;
  });
  const failsOnlyWithEdited = (all: readonly Pair[], fails: (those: readonly Pair[]) => boolean): boolean =>
    fails(all) && !fails(all.filter(({ id }) => !beforeEdit.has(id)));
  const failing =
    gatesFor(asIfUnedited, rules).find((gate) =>
      failsOnlyWithEdited(gate.pairs, (those) =>
        isRealDrop(new Contrast({ ...gate, pairs: those }, "both"), { ...gate, pairs: those }),
      ),
    ) ??
    (failsOnlyWithEdited(asIfUnedited, (those) => hasTooManyCollapses(those, rules))
      ? { metric: "collapses", pairs: asIfUnedited }
      : undefined);
  const edited = failing?.pairs.flatMap(({ id }) => (beforeEdit.has(id) ? id : [])) ?? [];
  return (
    failing &&
    `the gate on ${withMetricName(plainName(failing))} would fail if the edited cases were compared with how they did before: ${quoteList(edited, 5)}`
  );
}

export function plainName({ metric, family }: { metric: string; family?: string | null }): string {
  return typeof family === "string" ? `${metric} of ${quote(family)}` : metric;
}
