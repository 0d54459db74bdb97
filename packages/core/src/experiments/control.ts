/** The control: the approved prompt and settings, sampled today. docs/red.md gives the rule in words. */
import { sum, variance } from "../common/numbers.ts";
import { crosses, measureGate } from "../gate/bound-rule.ts";
import { assessCollapses } from "../gate/collapse-rule.ts";
import { Contrast } from "../gate/contrast.ts";
import { isRealDrop } from "../gate/drop-rule.ts";
import { type Gate, gatesFor } from "../gate/gates.ts";
import { isGuarded, type Pair } from "../gate/pairs.ts";
import { type Stratum, sumTest } from "../gate/permutation.ts";
import type { GateResult } from "../gate/result.ts";
import type { Rules } from "../run/snapshot.ts";
import { gateKey } from "../suite/gate-config.ts";
import { Experiments, type Results, TODAY, type Version } from "./experiments.ts";
import {
  type CaseOutcomes,
  fallOf,
  idsOf,
  joinResults,
  metricBehind,
  outcomesOf,
  spreadOver,
  valueBy,
  type ValueOf,
} from "./outcomes.ts";

const MOST_SUSPECTS = 6;
/** The suspects get about this many samples between them under each version, and each of them 3 to 6. */
const SUSPECT_SAMPLES = 12;
const ALPHA = { clearFall: 0.01, edit: 0.005, earlyDrift: 0.001, drift: 0.02 };
const LEAST_ROUNDS = 3;

/** A failed check. */
export interface Failure {
  pairs: readonly Pair[];
  rules: Rules;
  /** The first one leads. */
  gates: readonly GateResult[];
  /** The most samples that a control over many cases may draw. */
  mostSamples: number;
}

/** Some cases under the approved version and under the change. */
export interface Probe {
  ids: string[];
  approved: Results;
  changed: Results;
}

export type ControlResult = { finding: "edit" | "elsewhere"; probe: Probe } | { finding: "unclear" };

export async function runControl(
  lab: Experiments,
  approved: Version,
  failure: Failure,
): Promise<ControlResult> {
  const valueOf = valueBy(metricBehind(failure.gates[0]!));
  const baseline = new Map(failure.pairs.map(({ id, before }) => [id, before]));
  const checked = new Map(failure.pairs.map(({ id, now }) => [id, now]));
  const fallen = clearFalls(
    outcomesOf(casesOf(failure, failure.gates.slice(0, 1)), baseline, checked, valueOf),
  );
  const isConfined = !stillFails(
    failure,
    failure.pairs.filter(({ id }) => !fallen.has(id)),
  );

  // These cases were picked for their bad samples, so the change is sampled afresh too.
  const ids = spreadOver([...fallen], MOST_SUSPECTS);
  const times = Math.max(3, Math.min(6, Math.ceil(SUSPECT_SAMPLES / ids.length)));
  const drawn = async (version: Version): Promise<Results> =>
    ids.length > 0 ? lab.draw(version, ids, times, "sampling the approved version") : new Map();
  const suspects = { ids, approved: await drawn(approved), changed: await drawn(TODAY) };
  const { drift, edit } = partsOfDrop(suspects, baseline, valueOf);
  const isDrift = fallOf(drift) > fallOf(edit) && sumTest(drift) < ALPHA.earlyDrift;
  const harmed = edit.filter(
    (one) => fallOf([one]) >= 0.4 * Math.max(...edit.map((other) => fallOf([other]))),
  );
  const guilty =
    sumTest(edit) < ALPHA.edit
      ? ({ finding: "edit", probe: { ...suspects, ids: idsOf(harmed) } } as const)
      : undefined;
  const onlyFallen = (): Pair[] =>
    failure.pairs.map((pair) => (fallen.has(pair.id) ? pair : { ...pair, now: pair.before }));
  if (guilty && !isDrift && (isConfined || stillFails(failure, onlyFallen()))) return guilty;

  const cases = isConfined && isDrift ? [...fallen] : casesOf(failure, failure.gates);
  const result = await controlOn(
    { ids: cases, approved: new Map(), changed: checked },
    lab,
    approved,
    failure,
    baseline,
  );
  return result.finding === "elsewhere" ? result : (guilty ?? result);
}

/** Round by round, until it is clear whether the approved version does better than the change. */
async function controlOn(
  start: Probe,
  lab: Experiments,
  approved: Version,
  failure: Failure,
  baseline: Results,
): Promise<ControlResult> {
  const valueOf = valueBy(metricBehind(failure.gates[0]!));
  const leading = new Set(casesOf(failure, failure.gates.slice(0, 1)));
  const affordable = Math.floor(failure.mostSamples / start.ids.length);
  const rounds = Math.max(1, Math.min(Math.max(LEAST_ROUNDS, 2 * failure.rules.samples), affordable));
  let probe = { ...start, ids: start.ids.filter((id) => leading.has(id)) };
  for (let round = 1; round <= rounds; round++) {
    probe = {
      ...probe,
      approved: joinResults(
        probe.approved,
        await lab.draw(approved, start.ids, 1, "sampling the approved version"),
      ),
    };
    const { drift, edit } = partsOfDrop(probe, baseline, valueOf);
    const isMostlyDrift = fallOf(drift) > fallOf(edit);
    if (!isMostlyDrift && sumTest(edit) < ALPHA.edit) return { finding: "edit", probe };
    if (isMostlyDrift && failsAgainstControl(failure, probe.approved)) {
      if (sumTest(edit) < ALPHA.edit) return { finding: "edit", probe };
    } else if (isMostlyDrift) {
      // Before the last round, the edit's part of the drop must be shown to be small, and not merely be unproven.
      const isSettled =
        round === rounds ||
        (round >= LEAST_ROUNDS &&
          3 * (fallOf(edit) + 2 * standardErrorOf(edit)) < fallOf(drift) + fallOf(edit));
      if (isSettled && sumTest(drift) < (round === rounds ? ALPHA.drift : ALPHA.earlyDrift))
        return { finding: "elsewhere", probe };
    }
  }
  return { finding: "unclear" };
}

/** From the baseline to the control, and from the control to the change. */
function partsOfDrop(
  { ids, approved, changed }: Probe,
  baseline: Results,
  valueOf: ValueOf,
): Record<"drift" | "edit", CaseOutcomes[]> {
  return {
    drift: outcomesOf(ids, baseline, approved, valueOf),
    edit: outcomesOf(ids, approved, changed, valueOf),
  };
}

function standardErrorOf(cases: readonly Stratum[]): number {
  return (
    Math.sqrt(
      sum(cases.map(({ before, after }) => variance(before, after) * (1 / before.length + 1 / after.length))),
    ) / cases.length
  );
}

/** The cases whose own samples show that they fell, the furthest first. */
function clearFalls(cases: readonly CaseOutcomes[]): Set<string> {
  const isClear = (one: CaseOutcomes): boolean =>
    fallOf([one]) > 2 * standardErrorOf([one]) - 1e-9 &&
    fallOf([one]) > 0 &&
    ((one.after.length > 1 && Math.max(...one.after) < Math.min(...one.before)) ||
      sumTest([one]) < ALPHA.clearFall);
  return new Set(idsOf(cases.filter(isClear).sort((a, b) => fallOf([b]) - fallOf([a]))));
}

function casesOf({ pairs }: Failure, gates: readonly GateResult[]): string[] {
  return idsOf(
    pairs.filter(
      (pair) => isGuarded(pair) && gates.some(({ family }) => family === null || family === pair.family),
    ),
  );
}

function failingGatesOn({ rules, gates }: Failure, pairs: readonly Pair[]): Gate[] {
  return gatesFor(pairs, rules).filter((gate) => gates.some((failed) => gateKey(failed) === gateKey(gate)));
}

function stillFails(failure: Failure, pairs: readonly Pair[]): boolean {
  const policy = { samples: failure.rules.samples, full: false };
  return (
    failingGatesOn(failure, pairs).some((gate) => isRealDrop(new Contrast(gate, "both"), gate)) ||
    (failure.gates.some(({ metric }) => metric === "collapses") &&
      assessCollapses(pairs, policy).status !== "pass")
  );
}

/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
function failsAgainstControl(failure: Failure, control: Results): boolean {
  const asSide = (side: "before" | "now"): Pair[] =>
    failure.pairs.map((pair) => ({ ...pair, [side]: control.get(pair.id) ?? pair[side] }));
  const bounds = failure.gates.filter(({ cause }) => cause === "past-bound" || cause === "past-bound-once");
  const keepsBound = (gate: Gate): boolean => {
    const { value } = measureGate(gate, "both");
    return value === null || !crosses(gate, value);
  };
  return (
    stillFails(failure, asSide("before")) ||
    failingGatesOn({ ...failure, gates: bounds }, asSide("now")).some(keepsBound)
  );
}
