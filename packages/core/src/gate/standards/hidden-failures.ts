/** Finds gates that hold only because some cases are not counted. Each puts those cases back, and compares again. */
import { quoteList } from "../../common/words.ts";
import { METRIC_RULES } from "../../evidence/metrics.ts";
import type { SampleResult } from "../../evidence/records.ts";
import type { Rules } from "../../evidence/snapshot.ts";
import { gateKey } from "../../suite/gate-config.ts";
import { Decision } from "../compare.ts";
import type { Gate } from "../gates.ts";
import { gateLabel, withMetricName } from "../metric-names.ts";
import { isInBaseline, type Pair } from "../pairs.ts";
import type { GateResult } from "../result.ts";
import { hasAnswer, hasStoppedAnswering } from "../rules/coverage.ts";
import { pooledBounds, pooledDrops } from "./pooled.ts";

const isUnanswered = ({ now }: Pair): boolean => !hasAnswer(now);

/** A feature must not look better by giving no answer to the cases that it would get wrong. */
export function unansweredCasesProblem(
  pairs: readonly Pair[],
  rules: Rules,
  gates: readonly Gate[],
): string | undefined {
  const only = gates.filter(
    (gate) => METRIC_RULES[gate.metric].kind === "quality" && gate.pairs.some(isUnanswered),
  );
  if (only.length === 0) return undefined;
  const checks = only.flatMap(({ check }) => check ?? []);
  const countingAsWrong = (isLost: (pair: Pair) => boolean): Pair[] =>
    pairs.map((pair) => (isLost(pair) ? asIfWrong(pair, checks, rules.samples) : pair));
  const withFloors = only.filter(({ floor }) => floor !== undefined);
  const failing =
    new Decision(countingAsWrong(isUnanswered), rules, pooledBounds(withFloors)).failed[0] ??
    new Decision(countingAsWrong(hasStoppedAnswering), rules, pooledDrops({ only })).failed[0];
  return (
    failing &&
    `${listed(pairs.filter(isUnanswered), failing)} gave no answer to grade, and the gate on ${withMetricName(gateLabel(failing))} would fail if that counted as wrong`
  );
}

function asIfWrong(pair: Pair, checks: string[], samples: number): Pair {
  const isScored = (check: string): boolean =>
    !isInBaseline(pair) || pair.before.some(({ scores }) => scores?.[check]);
  const wrong: SampleResult = {
    batch: 1,
    verdict: "wrong",
    failed: checks,
    answered: "",
    positive: !pair.expectsPositive,
    scores: Object.fromEntries(checks.filter(isScored).map((check) => [check, [0]])),
    preferences: Object.fromEntries(checks.map((check) => [check, 0])),
  };
  return { ...pair, now: Array<SampleResult>(samples).fill(wrong) };
}

/** An edited case is not compared, so one change could break a case and edit it. `beforeEdit` has its old results. */
export function editedCasesProblem(
  pairs: readonly Pair[],
  rules: Rules,
  beforeEdit: ReadonlyMap<string, readonly SampleResult[]>,
): string | undefined {
  if (beforeEdit.size === 0) return undefined;
  const isEdited = ({ id }: Pair): boolean => beforeEdit.has(id);
  // Every edited case gets a closer look, whatever its results, so those samples are as fair as planned ones.
  const asPlanned = (result: SampleResult): SampleResult =>
    result.extra === "diagnosis" ? { ...result, extra: undefined } : result;
  const asIfUnedited = pairs.map((pair) =>
    isEdited(pair) ? { ...pair, before: beforeEdit.get(pair.id)!, now: pair.now.map(asPlanned) } : pair,
  );
  const { failed } = new Decision(asIfUnedited, rules, pooledDrops());
  const failedAnyway = new Decision(pairs, rules, pooledDrops({ only: failed })).failed.map(gateKey);
  const failing = failed.find((gate) => !failedAnyway.includes(gateKey(gate)));
  return (
    failing &&
    `the gate on ${withMetricName(gateLabel(failing))} would fail if the edited cases were compared with how they did before: ${listed(pairs.filter(isEdited), failing)}`
  );
}

/** Those of the cases that a gate covers. */
function listed(pairs: readonly Pair[], { family }: GateResult): string {
  return quoteList(
    pairs.flatMap((pair) => (family === null || family === pair.family ? pair.id : [])),
    5,
  );
}
