/** The control samples the approved version today. That tells a drop that the change caused from a provider's drift. */
import { mean } from "../common/numbers.ts";
import { idsOf, spreadOver } from "../common/values.ts";
import { pooled } from "../evidence/evidence.ts";
import type { Contrast } from "../gate/contrast.ts";
import { CAUSE, SIGNIFICANCE } from "../gate/thresholds.ts";
import { sampleUntilSettled } from "../sampling/loop.ts";
import { fallOf, meanFallOf } from "../statistics/strata.ts";
import { type Experiments, TODAY, type Version } from "./experiments.ts";
import {
  casesUnder,
  contrastOn,
  dropsWith,
  failsAgainstControl,
  type Failure,
  fallenCases,
  type SideBySide,
  stillShows,
  withoutCases,
} from "./failure.ts";

const STAGES = { approved: "sampling the approved version", changed: "sampling the change again" };

/** `edit` means that the change does harm, and `gone` that an old drop does not show today. */
export type ControlResult =
  { finding: "edit" | "elsewhere"; shown: SideBySide } | { finding: "unclear" | "gone" };

interface Control {
  lab: Experiments;
  approved: Version;
  failure: Failure;
}

export async function runControl(
  lab: Experiments,
  approved: Version,
  failure: Failure,
): Promise<ControlResult> {
  const control = { lab, approved, failure };
  const fallen = fallenCases(failure);
  const isConfined = !dropsWith(failure, { today: withoutCases(failure.today, fallen) });
  const fallenExplainIt = isConfined || dropsWith(failure, { changed: new Set(fallen) });

  // The cases that clearly fell come first. Even a second look at them costs far less than a round of all cases.
  const { harm, isDrift } = await examineSuspects(control, fallen, fallenExplainIt ? 2 : 1);
  if (harm && !isDrift && fallenExplainIt) return harm;

  const isNarrow = isConfined && isDrift;
  const result = await examineAll(control, isNarrow ? fallen : casesUnder(failure, failure.gates));
  if (result.finding === "elsewhere") return result;
  return harm ?? (isNarrow && result.finding === "edit" ? mostHarmed(failure, result.shown) : result);
}

/** The suspects were picked for their bad samples, so both versions are sampled afresh. */
function examineSuspects(
  { lab, approved, failure }: Control,
  fallen: readonly string[],
  mostLooks: number,
): Promise<{ harm?: ControlResult; isDrift: boolean }> {
  const ids = spreadOver(fallen, CAUSE.suspects);
  const { least, most, total } = CAUSE.suspectSamples;
  const times = Math.max(least, Math.min(most, Math.ceil(total / ids.length)));
  const [without, withChange] = [lab.trial(approved), lab.trial(TODAY)];
  return sampleUntilSettled<{ harm?: ControlResult; isDrift: boolean }>((looks) => {
    const shown = { ids, approved: without.evidence, changed: withChange.evidence };
    const { drift, edit, isMostlyDrift } = partsOfDrop(failure, shown);
    const isDrift = isMostlyDrift && drift.p < SIGNIFICANCE.strong;
    if (edit.p < SIGNIFICANCE.strong) return { result: { harm: mostHarmed(failure, shown), isDrift } };
    if (isDrift || looks === mostLooks || ids.length === 0) return { result: { isDrift } };
    const rounds = (looks + 1) * times;
    return {
      draw: [without.upTo(rounds, ids, STAGES.approved), withChange.upTo(rounds, ids, STAGES.changed)],
    };
  });
}

/** Keeps the cases that the change harmed most. Those that fell by chance, or for another reason, would blur the search. */
function mostHarmed(failure: Failure, shown: SideBySide): ControlResult {
  const { cases } = partsOfDrop(failure, shown).edit;
  const furthest = cases.reduce((most, one) => Math.max(most, fallOf(one)), 0);
  const harmed = idsOf(cases.filter((one) => fallOf(one) >= CAUSE.leastFall * furthest));
  return { finding: "edit", shown: { ...shown, ids: spreadOver(harmed, CAUSE.suspects) } };
}

/** Samples these cases a round at a time, until it is clear whether the approved version does better than the change. */
async function examineAll({ lab, approved, failure }: Control, ids: string[]): Promise<ControlResult> {
  const { samples } = failure.today.config.rules;
  const inHand = failure.isOld ? await lab.draw(TODAY, ids, samples, STAGES.changed) : failure.after;
  if (failure.isOld && !stillShows(failure, inHand, CAUSE.caution.early)) return { finding: "gone" };

  const underFirstGate = new Set(casesUnder(failure, failure.gates.slice(0, 1)));
  const measured = ids.filter((id) => underFirstGate.has(id));
  const headStart = Math.round(mean(ids.map((id) => inHand.results.get(id)?.length ?? 0)));
  const mostRounds = Math.max(
    CAUSE.leastRounds,
    Math.min(2 * CAUSE.mostBatches * samples - headStart, Math.floor(failure.budget / ids.length)),
  );
  const [without, withChange] = [lab.trial(approved), lab.trial(TODAY)];
  return sampleUntilSettled<ControlResult>((rounds) => {
    const shown = { ids: measured, approved: without.evidence, changed: pooled(inHand, withChange.evidence) };
    const isLast = rounds === mostRounds;
    const finding = findingIn(failure, shown, rounds, isLast);
    if (finding) return { result: { finding, shown } };
    if (isLast) return { result: { finding: "unclear" } };
    // The approved version first catches up, and then the two take turns. More samples of the change correct a red
    // that was partly bad luck.
    const turns = Math.max(0, rounds + 1 - headStart);
    const ofChange = Math.floor(turns / 2);
    return turns > 0 && turns % 2 === 0
      ? { draw: [withChange.upTo(ofChange, ids, STAGES.changed)] }
      : { draw: [without.upTo(rounds + 1 - ofChange, ids, STAGES.approved)] };
  });
}

/** Undefined while the samples show neither. */
function findingIn(
  failure: Failure,
  shown: SideBySide,
  rounds: number,
  isLast: boolean,
): "edit" | "elsewhere" | undefined {
  const { drift, edit, isMostlyDrift } = partsOfDrop(failure, shown);
  if (edit.pOfThinDrop < SIGNIFICANCE.strong && (!isMostlyDrift || failsAgainstControl(failure, shown)))
    return "edit";
  const isCleared =
    isMostlyDrift &&
    (isLast || rounds >= Math.max(CAUSE.leastRounds, failure.today.config.rules.samples)) &&
    drift.pOfThinDrop < (isLast ? SIGNIFICANCE.promising : SIGNIFICANCE.strong) &&
    !failsAgainstControl(failure, shown, CAUSE.caution[isLast ? "last" : "early"]);
  return isCleared ? "elsewhere" : undefined;
}

/** The drift runs from the baseline to the control, and the edit's part from the control to the change. */
function partsOfDrop(
  failure: Failure,
  { ids, approved, changed }: SideBySide,
): { drift: Contrast; edit: Contrast; isMostlyDrift: boolean } {
  const drift = contrastOn(failure, ids, failure.before, approved);
  const edit = contrastOn(failure, ids, approved, changed);
  return { drift, edit, isMostlyDrift: meanFallOf(drift.cases) > meanFallOf(edit.cases) };
}
