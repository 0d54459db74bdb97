/** Finds the edits that do the harm: it halves them again and again, and then tests what it found afresh. */
import { mean, variance } from "../common/numbers.ts";
import { idsOf, spreadOver } from "../common/values.ts";
import { type Evidence, pooled } from "../evidence/evidence.ts";
import { CAUSE, SIGNIFICANCE } from "../gate/thresholds.ts";
import { sampleUntilSettled } from "../sampling/loop.ts";
import { meanFallOf } from "../statistics/strata.ts";
import type { Edit, Edits } from "./edits.ts";
import { type Experiments, TODAY } from "./experiments.ts";
import { splitsOf } from "./splits.ts";
import { contrastOn, type Failure, type SideBySide } from "./failure.ts";

const STAGES = { searching: "looking for the cause", confirming: "confirming the cause" };

export interface Search {
  lab: Experiments;
  edits: Edits;
  failure: Failure;
  /** The search ends once the experiments have made this many calls in all. */
  mostCalls: number;
}

/** Some edits, and the cases' fresh samples with them undone and with them in place. */
interface Finding {
  guilty: Edit[];
  mended: SideBySide;
}

/** `guilty` is empty where only the whole change was shown to do harm. Undefined where not even that was. */
export async function findGuiltyEdits(search: Search, harmed: SideBySide): Promise<Finding | undefined> {
  const { lab, edits } = search;
  const start = clearestCases(search, harmed);
  const whole = { guilty: edits.all, mended: start };
  if (edits.all.length === 1) return confirmed(search, whole);
  const { calls } = lab;
  const narrowed = await narrowDown(search, start);
  // A search that was too dear to begin casts no doubt on what the control found.
  if (lab.calls === calls) return { guilty: [], mended: harmed };
  const found = narrowed && (await confirmed(search, narrowed));
  if (found) return found;
  const harm = await confirmed(search, whole);
  return harm && { ...harm, guilty: [] };
}

/** A thin drop often shows with far fewer samples on the cases that never wavered in the baseline. */
function clearestCases(search: Search, all: SideBySide): SideBySide {
  const { failure } = search;
  const { cases } = contrastOn(failure, all.ids, failure.before, all.changed);
  const best = cases.reduce((most, { before }) => Math.max(most, ...before), -Infinity);
  const steady = { ...all, ids: idsOf(cases.filter(({ before }) => Math.min(...before) === best)) };
  const isClearer =
    steady.ids.length > CAUSE.suspects && samplesPerTest(search, steady) < samplesPerTest(search, all);
  return isClearer ? steady : all;
}

/** Different edits may have broken different cases, so it searches again while some cases are not mended. */
async function narrowDown(search: Search, start: SideBySide): Promise<Finding | undefined> {
  const { lab, edits } = search;
  const isWide = start.ids.length > CAUSE.suspects;
  const times = Math.ceil(
    Math.max(CAUSE.leastForEvidence, samplesPerTest(search, start) / (isWide ? 4 : 1)) / start.ids.length,
  );
  let found: Finding | undefined;
  let guilty: Edit[] = [];
  for (let harmed: SideBySide | undefined = start; harmed;) {
    const known = guilty;
    const others = edits.all.filter((edit) => !known.includes(edit));
    const harmful = await smallestHarmfulSet(search, harmed, others);
    if (!harmful || !canAfford(search, 1.5 * times * start.ids.length)) break;
    guilty = edits.all.filter((edit) => known.includes(edit) || harmful.includes(edit));
    const version = edits.without(guilty);
    if (!(await lab.loads(version))) break;
    const without = await lab.draw(version, start.ids, times, STAGES.confirming);
    if (leanOf(search, start, without) === undefined) break;
    const ids = start.ids.filter(
      (id) => isWide || (leanOf(search, { ...start, ids: [id] }, without) ?? 0) < 0,
    );
    // A further edit is named only once undoing it has helped to mend further cases.
    if (ids.length > (found?.mended.ids.length ?? 0))
      found = { guilty, mended: { ids, approved: without, changed: start.changed } };
    const left = { ...start, ids: start.ids.filter((id) => !ids.includes(id)) };
    harmed = await stillHarmed(search, left, without);
  }
  return found;
}

/** The cases that were not mended, if the approved version clearly does better on them. */
async function stillHarmed(
  search: Search,
  left: SideBySide,
  without: Evidence,
): Promise<SideBySide | undefined> {
  const { lab, edits, failure } = search;
  const isClear = ({ ids, approved }: SideBySide): boolean =>
    contrastOn(failure, ids, approved, without).p < SIGNIFICANCE.clear;
  if (isClear(left)) return left;
  if (left.ids.length === 0 || !canAfford(search, CAUSE.leastPerTest * left.ids.length)) return undefined;
  // One case alone may have too few samples to show it.
  const more = await lab.draw(edits.without(edits.all), left.ids, CAUSE.leastPerTest, STAGES.searching);
  const again = { ...left, approved: pooled(left.approved, more) };
  return isClear(again) ? again : undefined;
}

/** If a provider's bad hour had ended meanwhile, undoing any edit would seem to help. So the change is sampled afresh, and last. */
function confirmed(search: Search, { guilty, mended }: Finding): Promise<Finding | undefined> {
  const { lab, edits, failure } = search;
  const { ids } = mended;
  const inHand = ids.reduce(
    (least, id) => Math.min(least, mended.approved.results.get(id)?.length ?? 0),
    Infinity,
  );
  const [without, withChange] = [lab.trial(edits.without(guilty)), lab.trial(TODAY)];
  return sampleUntilSettled<Finding | undefined>((rounds) => {
    const [approved, changed] = [pooled(mended.approved, without.evidence), withChange.evidence];
    if (contrastOn(failure, ids, approved, changed).pOfThinDrop < SIGNIFICANCE.clear)
      return { result: { guilty, mended: { ids, approved, changed } } };
    const draw = [
      ...(rounds < inHand ? [] : [without.upTo(rounds + 1 - inHand, ids, STAGES.confirming)]),
      withChange.upTo(rounds + 1, ids, STAGES.confirming),
    ];
    const goesOn = rounds < CAUSE.mostConfirmingRounds && canAfford(search, draw.length * ids.length);
    return goesOn ? { draw } : { result: undefined };
  });
}

/** Edits that break the cases when laid over the approved version, and of which none can be left out. */
async function smallestHarmfulSet(
  search: Search,
  harmed: SideBySide,
  candidates: readonly Edit[],
): Promise<Edit[] | undefined> {
  const needed = samplesPerTest(search, harmed);
  const ids = spreadOver(harmed.ids, needed);
  const times = Math.ceil(needed / ids.length);
  const breaks: Test = (kept) => doesHarm(search, kept, { ...harmed, ids }, times);

  let harmful: Edit[] = [];
  for (let rest = candidates, found = 0; rest.length > 0 && found < CAUSE.mostTogether; found++) {
    const tests = Math.ceil(Math.log2(rest.length)) + 2 * found + 2;
    if (!canAfford(search, tests * ids.length * times)) return undefined;
    const known = harmful;
    const halved = await halve(
      rest,
      (kept) => breaks([...known, ...kept]),
      () => canAfford(search, 2 * ids.length * times),
    );
    if (!halved) return undefined;
    rest = halved.harmless;
    harmful = [...harmful, ...halved.needed];
    // Code that does not run alone leans on some of the harmless edits. Undoing it will show whether it is guilty.
    if ((await breaks(harmful)) === false) continue;
    // One unlucky test could have let an innocent edit in.
    for (const edit of harmful) {
      const others = harmful.filter((other) => other !== edit);
      if (others.length > 0 && (await breaks(others))) harmful = others;
    }
    return harmful;
  }
  return undefined;
}

/** Whether these edits break the cases. Undefined where the app does not load or run with only them. */
type Test = (kept: readonly Edit[]) => Promise<boolean | undefined>;

/**
 * Narrows some edits that break the cases down to one that is needed for that, or a few that only run together.
 * `harmless` are those that did not break the cases without it.
 */
async function halve(
  edits: readonly Edit[],
  breaks: Test,
  canGoOn: () => boolean,
): Promise<{ needed: Edit[]; harmless: Edit[] } | undefined> {
  const harmless: Edit[] = [];
  let needed = [...edits];
  for (let size = Infinity; needed.length < size;) {
    size = needed.length;
    for (const part of splitsOf(needed).take(CAUSE.mostUnrunnable)) {
      if (!canGoOn()) return undefined;
      const isHarmful = await breaks([...harmless, ...part]);
      if (isHarmful === undefined) continue;
      if (!isHarmful) harmless.push(...part);
      needed = isHarmful ? part : needed.filter((edit) => !part.includes(edit));
      break;
    }
  }
  return needed.length <= CAUSE.mostInseparable ? { needed, harmless } : undefined;
}

/** Whether the approved version with only these edits behaves more like the whole change than like itself. */
async function doesHarm(
  search: Search,
  kept: readonly Edit[],
  harmed: SideBySide,
  mostTimes: number,
): ReturnType<Test> {
  const { lab, edits } = search;
  const keeps = new Set(kept);
  const version = edits.without(edits.all.filter((edit) => !keeps.has(edit)));
  if (!(await lab.loads(version))) return undefined;
  const trial = lab.trial(version);
  const step = Math.ceil(CAUSE.leastPerTest / harmed.ids.length);
  return sampleUntilSettled<boolean | undefined>((steps) => {
    const drawn = Math.min(mostTimes, steps * step);
    const lean = drawn === 0 ? 0 : leanOf(search, harmed, trial.evidence);
    if (lean === undefined) return { result: undefined };
    if (drawn === mostTimes || drawn * Math.abs(lean) >= CAUSE.clearLean * mostTimes)
      return { result: lean >= 0 };
    return { draw: [trial.upTo(Math.min(mostTimes, drawn + step), harmed.ids, STAGES.searching)] };
  });
}

/** Where some samples lie: at -1 they are like the approved version's, and at 1 like the change's. Undefined where most are no answers. */
function leanOf(
  { failure }: Search,
  { ids, approved, changed }: SideBySide,
  between: Evidence,
): number | undefined {
  const { cases } = contrastOn(failure, ids, approved, between);
  if (2 * cases.length < ids.length) return undefined;
  const [below, above] = [
    meanFallOf(cases),
    meanFallOf(contrastOn(failure, idsOf(cases), between, changed).cases),
  ];
  return (below - above + 1e-9) / Math.max(1e-9, below + above);
}

/** How many samples it takes to tell the two versions apart. */
function samplesPerTest({ failure }: Search, { ids, approved, changed }: SideBySide): number {
  const { cases } = contrastOn(failure, ids, approved, changed);
  if (meanFallOf(cases) <= 0) return Infinity;
  const within = mean(cases.map(({ before, after }) => Math.max(variance(before), variance(after))));
  const noise = Math.max(CAUSE.leastNoise, Math.sqrt(within) / meanFallOf(cases));
  return Math.max(CAUSE.leastPerTest, Math.ceil((CAUSE.separation * noise) ** 2));
}

function canAfford({ lab, mostCalls }: Search, calls: number): boolean {
  return lab.calls + calls <= mostCalls;
}
