/** Gates that hold only because some cases have left the count. */
import { quote, quoteList } from "../common/words.ts";
import { METRIC_RULES } from "../run/metrics.ts";
import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";
import { crosses, measureGate } from "./bound-rule.ts";
import { Contrast } from "./contrast.ts";
import { hasContent } from "./coverage.ts";
import { type Gate, gatesFor } from "./gates.ts";
import { isGuarded, type Pair } from "./pairs.ts";
import type { Policy } from "./rule.ts";

/** Whether a gate holds only because some of its cases gave no answer. */
export function hidesFailure(gate: Gate, policy: Policy): boolean {
  if (METRIC_RULES[gate.metric].kind !== "quality" || gate.pairs.every(({ now }) => hasContent(now)))
    return false;
  const atWorst = { ...gate, pairs: asIfFailed(gate.pairs, policy.samples, gate) };
  const { value } = measureGate(atWorst, "both", policy);
  return (
    (value !== null && crosses({ floor: gate.floor }, value)) ||
    new Contrast(atWorst, "both", policy.minAgreement).isSignificant(gate.alpha)
  );
}

export function hiddenFailure(gate: Gate): string {
  const silent = gate.pairs.filter(({ now }) => !hasContent(now)).map(({ id }) => id);
  return `${quoteList(silent, 5)} gave no answer to grade, and the gate on ${plainName(gate)} would fail if that counted as wrong`;
}

/** The same cases, with each one that was drawn and gave no answer counted as failing. */
function asIfFailed(pairs: readonly Pair[], samples: number, { metric, check }: Gate): Pair[] {
  return pairs.map((pair) => {
    const isScored =
      metric !== "score" || !isGuarded(pair) || pair.before.some(({ scores }) => scores?.[check ?? ""]);
    if (hasContent(pair.now) || !isScored) return pair;
    const failure: SampleResult = {
      batch: 1,
      verdict: "wrong",
      failed: [check ?? ""],
      positive: !pair.expectsPositive,
      scores: { [check ?? ""]: [0] },
    };
    return { ...pair, now: Array.from({ length: samples }, () => failure) };
  });
}

/** An edited case is not compared, so a change could break a case and edit it in one go. */
export function editedCasesProblem(
  {
    pairs,
    rules,
    beforeEdit,
  }: { pairs: readonly Pair[]; rules: Rules; beforeEdit?: ReadonlyMap<string, readonly SampleResult[]> },
  { minAgreement }: Policy,
): string | undefined {
  if (!beforeEdit?.size) return undefined;
  // Every edited case is filled up for the report, so here those samples are as fair as any.
  const asPlanned = (result: SampleResult): SampleResult =>
    result.extra === "diagnosis" ? { ...result, extra: undefined } : result;
  const asIfUnedited = pairs.map((pair) => {
    const before = beforeEdit.get(pair.id);
    return before ? { ...pair, before, now: pair.now.map(asPlanned) } : pair;
  });
  const failing = gatesFor(asIfUnedited, rules.gates).find((gate) => {
    const wouldFail = (those: readonly Pair[]): boolean =>
      new Contrast({ ...gate, pairs: those }, "both", minAgreement).isSignificant(gate.alpha);
    return wouldFail(gate.pairs) && !wouldFail(gate.pairs.filter(({ id }) => !beforeEdit.has(id)));
  });
  const edited = failing?.pairs.flatMap(({ id }) => (beforeEdit.has(id) ? id : [])) ?? [];
  return (
    failing &&
    `the gate on ${plainName(failing)} would fail if the edited cases were compared with how they did before: ${quoteList(edited, 5)}`
  );
}

function plainName({ metric, family }: Gate): string {
  return family === undefined ? metric : `${metric} of ${quote(family)}`;
}
