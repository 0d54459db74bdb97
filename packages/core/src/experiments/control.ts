/** The control: the approved prompt and settings, sampled today. docs/red.md gives the rule in words. */
import { mean, variance } from "../common/numbers.ts";
import { lapseTest, sumTest } from "../gate/permutation.ts";
import { Experiments, type Results, TODAY, type Version } from "./experiments.ts";
import { casesOf, failsAgainstControl, failsOnlyBy, failsWithout, type Failure } from "./failure.ts";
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
const ALPHA = { clearFall: 0.01, edit: 0.002, earlyDrift: 0.001, drift: 0.02 };
const LEAST_ROUNDS = 3;
/** Each version gets at most a calibration's batches, and both together at most so many times the allowance. */
const MOST = { batches: 3, allowances: 4 };
/** A change is cleared only if it passes against the control with room to spare, and more of it while rounds are left. */
const CAUTION = { early: { alpha: 50, tolerance: 0.5 }, last: { alpha: 2, tolerance: 1 } };

/** Some cases under the approved version and under the change. */
export interface Probe {
  ids: string[];
  approved: Results;
  changed: Results;
}

export type ControlResult = { finding: "edit" | "elsewhere"; probe: Probe } | { finding: "unclear" };

interface Control {
  lab: Experiments;
  approved: Version;
  failure: Failure;
  baseline: Results;
  valueOf: ValueOf;
}

export async function runControl(
  lab: Experiments,
  approved: Version,
  failure: Failure,
): Promise<ControlResult> {
  const valueOf = valueBy(metricBehind(failure.gates[0]!));
  const baseline = new Map(failure.pairs.map(({ id, before }) => [id, before]));
  const checked = new Map(failure.pairs.map(({ id, now }) => [id, now]));
  const control = { lab, approved, failure, baseline, valueOf };
  const fallen = clearFalls(
    outcomesOf(casesOf(failure, failure.gates.slice(0, 1)), baseline, checked, valueOf),
  );
  const isConfined = !failsWithout(failure, fallen);
  const isEnough = isConfined || failsOnlyBy(failure, fallen);

  // A second look at a few cases costs far less than a round of all of them.
  const { guilty, isDrift } = await examineSuspects(control, [...fallen], isEnough ? 2 : 1);
  if (guilty && !isDrift && isEnough) return guilty;

  const ids = isConfined && isDrift ? [...fallen] : casesOf(failure, failure.gates);
  const result = await controlOn(control, ids, checked);
  return result.finding === "elsewhere" ? result : (guilty ?? result);
}

/** The cases that clearly fell were picked for their bad samples, so both versions are sampled afresh. */
async function examineSuspects(
  control: Control,
  fallen: readonly string[],
  looks: number,
): Promise<{ guilty?: ControlResult; isDrift: boolean }> {
  const ids = spreadOver(fallen, MOST_SUSPECTS);
  const times = Math.max(3, Math.min(6, Math.ceil(SUSPECT_SAMPLES / ids.length)));
  let probe: Probe = { ids, approved: new Map(), changed: new Map() };
  for (let look = 1; look <= looks && ids.length > 0; look++) {
    for (const side of ["approved", "changed"] as const) probe = await withMore(control, probe, side, times);
    const { drift, edit } = partsOfDrop(control, probe);
    const isDrift = fallOf(drift) > fallOf(edit) && sumTest(drift) < ALPHA.earlyDrift;
    if (sumTest(edit) < ALPHA.edit) {
      const furthest = Math.max(...edit.map((one) => fallOf([one])));
      const harmed = edit.filter((one) => fallOf([one]) >= 0.4 * furthest);
      return { guilty: { finding: "edit", probe: { ...probe, ids: idsOf(harmed) } }, isDrift };
    }
    if (isDrift) return { isDrift };
  }
  return { isDrift: false };
}

/** Round by round, until it is clear whether the approved version does better than the change. */
async function controlOn(control: Control, ids: string[], checked: Results): Promise<ControlResult> {
  const { failure } = control;
  const { samples } = failure.rules;
  const leading = new Set(casesOf(failure, failure.gates.slice(0, 1)));
  const headStart = Math.round(mean(ids.map((id) => checked.get(id)!.length)));
  const affordable = Math.floor((MOST.allowances * failure.allowance) / ids.length);
  const rounds = Math.max(LEAST_ROUNDS, Math.min(2 * MOST.batches * samples - headStart, affordable));
  let all: Probe = { ids, approved: new Map(), changed: checked };
  for (let round = 1; round <= rounds; round++) {
    // Once the control has caught up, the two take turns. A narrow red was in part bad luck, which more samples dilute.
    all = await withMore(
      control,
      all,
      round <= headStart || (round - headStart) % 2 ? "approved" : "changed",
      1,
    );
    const probe = { ...all, ids: ids.filter((id) => leading.has(id)) };
    const { drift, edit } = partsOfDrop(control, probe);
    const isMostlyDrift = fallOf(drift) > fallOf(edit);
    if (lapseTest(edit) < ALPHA.edit && (!isMostlyDrift || failsAgainstControl(failure, probe)))
      return { finding: "edit", probe };

    const isLast = round === rounds;
    const isCleared =
      isMostlyDrift &&
      (isLast || round >= Math.max(LEAST_ROUNDS, samples)) &&
      lapseTest(drift) < (isLast ? ALPHA.drift : ALPHA.earlyDrift) &&
      !failsAgainstControl(failure, probe, isLast ? CAUTION.last : CAUTION.early);
    if (isCleared) return { finding: "elsewhere", probe };
  }
  return { finding: "unclear" };
}

async function withMore(
  { lab, approved }: Control,
  probe: Probe,
  side: "approved" | "changed",
  times: number,
): Promise<Probe> {
  const more = await (side === "approved"
    ? lab.draw(approved, probe.ids, times, "sampling the approved version")
    : lab.draw(TODAY, probe.ids, times, "sampling the change again"));
  return { ...probe, [side]: joinResults(probe[side], more) };
}

/** From the baseline to the control, and from the control to the change. */
function partsOfDrop(
  { baseline, valueOf }: Control,
  { ids, approved, changed }: Probe,
): Record<"drift" | "edit", CaseOutcomes[]> {
  return {
    drift: outcomesOf(ids, baseline, approved, valueOf),
    edit: outcomesOf(ids, approved, changed, valueOf),
  };
}

/** The cases whose own samples show that they fell, the furthest first. */
function clearFalls(cases: readonly CaseOutcomes[]): Set<string> {
  const isClear = (one: CaseOutcomes): boolean => {
    const { before, after } = one;
    const error = Math.sqrt(variance(before, after) * (1 / before.length + 1 / after.length));
    return (
      fallOf([one]) > Math.max(0, 2 * error - 1e-9) &&
      ((after.length > 1 && Math.max(...after) < Math.min(...before)) || sumTest([one]) < ALPHA.clearFall)
    );
  };
  return new Set(idsOf(cases.filter(isClear).sort((a, b) => fallOf([b]) - fallOf([a]))));
}
