/** The control: the approved prompt and settings, sampled today. docs/red.md gives the rule in words. */
import { mean } from "../common/numbers.ts";
import { lapseTest, sumTest } from "../gate/permutation.ts";
import { Experiments, type Results, TODAY, type Version } from "./experiments.ts";
import {
  casesOf,
  fails,
  failsAgainstControl,
  failsOnlyBy,
  type Failure,
  fallenIn,
  MOST_ALLOWANCES,
  resultsOf,
  stillShows,
  withoutCases,
} from "./failure.ts";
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

export const MOST_SUSPECTS = 6;
/** The suspects get about this many samples between them under each version, and each of them 3 to 6. */
const SUSPECT_SAMPLES = 12;
const ALPHA = { edit: 0.002, earlyDrift: 0.001, drift: 0.02 };
const LEAST_ROUNDS = 3;
/** Each version gets at most as many batches as a calibration has. */
const MOST_BATCHES = 3;
/** A change is cleared only if it passes against the control with room to spare, and more of it while rounds are left. */
const CAUTION = { early: { alpha: 50, tolerance: 0.5 }, last: { alpha: 2, tolerance: 1 } };

/** Some cases under the approved version and under the change. */
export interface Probe {
  ids: string[];
  approved: Results;
  changed: Results;
}

export type ControlResult = { finding: "edit" | "elsewhere"; probe: Probe } | { finding: "unclear" | "gone" };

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
  const baseline = resultsOf(failure, "before");
  const control = { lab, approved, failure, baseline, valueOf };
  const fallen = fallenIn(failure);
  const isConfined = !fails(withoutCases(failure, fallen));
  const isEnough = isConfined || failsOnlyBy(failure, fallen);

  // A second look at a few cases costs far less than a round of all of them.
  const { guilty, isDrift } = await examineSuspects(control, [...fallen], isEnough ? 2 : 1);
  if (guilty && !isDrift && isEnough) return guilty;

  const isNarrow = isConfined && isDrift;
  const result = await controlOn(control, isNarrow ? [...fallen] : casesOf(failure, failure.gates));
  if (result.finding === "elsewhere") return result;
  return guilty ?? (isNarrow && result.finding === "edit" ? mostHarmed(control, result.probe) : result);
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
    if (sumTest(edit) < ALPHA.edit) return { guilty: mostHarmed(control, probe), isDrift };
    if (isDrift) return { isDrift };
  }
  return { isDrift: false };
}

/** Cases that fell by chance, or for another reason, would only blur the search. */
function mostHarmed(control: Control, probe: Probe): ControlResult {
  const { edit } = partsOfDrop(control, probe);
  const furthest = edit.reduce((most, one) => Math.max(most, fallOf([one])), 0);
  const harmed = idsOf(edit.filter((one) => fallOf([one]) >= 0.4 * furthest));
  return { finding: "edit", probe: { ...probe, ids: spreadOver(harmed, MOST_SUSPECTS) } };
}

/** Round by round, until it is clear whether the approved version does better than the change. */
async function controlOn(control: Control, ids: string[]): Promise<ControlResult> {
  const { failure } = control;
  const { samples } = failure.rules;
  let all: Probe = { ids, approved: new Map(), changed: new Map() };
  if (failure.isOld) {
    all = await withMore(control, all, "changed", samples);
    if (!stillShows(failure, all.changed, CAUTION.early)) return { finding: "gone" };
  } else {
    all.changed = resultsOf(failure, "now");
  }

  const leading = new Set(casesOf(failure, failure.gates.slice(0, 1)));
  const headStart = Math.round(mean(ids.map((id) => all.changed.get(id)?.length ?? 0)));
  const affordable = Math.floor((MOST_ALLOWANCES * failure.allowance) / ids.length);
  const rounds = Math.max(LEAST_ROUNDS, Math.min(2 * MOST_BATCHES * samples - headStart, affordable));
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
