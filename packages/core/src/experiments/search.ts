/** Which edits did it: a search by halves, and then a fresh test of what it found. */
import { StillgoodError } from "../common/errors.ts";
import { mean, variance } from "../common/numbers.ts";
import { lapseTest, sumTest } from "../gate/permutation.ts";
import { MOST_SUSPECTS, type Probe } from "./control.ts";
import { type Edit, Edits } from "./edits.ts";
import { Experiments, type Results, TODAY, type Version } from "./experiments.ts";
import { fallOf, idsOf, joinResults, outcomesOf, spreadOver, type ValueOf } from "./outcomes.ts";

/** A test must tell the two versions apart by this many standard deviations. */
const SEPARATION = 5;
const LEAST = { perTest: 6, forEvidence: 20, deviation: 0.25 };
/** More edits than this that only hurt together are as good as the whole change. */
const MOST_TOGETHER = 3;
/** A test ends early once its samples lean this far to one side, as a share of how far all of them would on average. */
const CLEAR_LEAN = 0.4;
const MOST_CONFIRMING_ROUNDS = 5;
const ALPHA = 0.01;

export interface Search {
  lab: Experiments;
  edits: Edits;
  baseline: Results;
  valueOf: ValueOf;
  /** The search ends once the experiments have made this many calls in all. */
  mostCalls: number;
}

/** Some edits, and the cases' fresh samples with them undone and with them in place. */
interface Finding {
  guilty: Edit[];
  mended: Probe;
}

/** `guilty` is empty where only the whole change was shown to do harm. Undefined where not even that was. */
export async function findGuiltyEdits(search: Search, harmed: Probe): Promise<Finding | undefined> {
  const { lab, edits } = search;
  const start = clearest(search, harmed);
  const whole = { guilty: edits.all, mended: start };
  if (edits.all.length === 1) return confirmed(search, whole);
  const { calls } = lab.spent;
  const narrowed = await narrowDown(search, start);
  // A search that was too dear to begin casts no doubt on what the control found.
  if (lab.spent.calls === calls) return { guilty: [], mended: harmed };
  const found = narrowed && (await confirmed(search, narrowed));
  if (found) return found;
  const harm = await confirmed(search, whole);
  return harm && { ...harm, guilty: [] };
}

/** A thin drop often shows with far fewer samples on the cases that never wavered in the baseline. */
function clearest(search: Search, probe: Probe): Probe {
  const { baseline, valueOf } = search;
  const cases = outcomesOf(probe.ids, baseline, probe.changed, valueOf);
  const best = cases.reduce((most, { before }) => Math.max(most, ...before), -Infinity);
  const steady = { ...probe, ids: idsOf(cases.filter(({ before }) => Math.min(...before) === best)) };
  const isClearer =
    steady.ids.length > MOST_SUSPECTS && samplesPerTest(search, steady) < samplesPerTest(search, probe);
  return isClearer ? steady : probe;
}

/** Different edits may have broken different cases, so it goes on while some are not mended. */
async function narrowDown(search: Search, start: Probe): Promise<Finding | undefined> {
  const { lab, edits } = search;
  const isWide = start.ids.length > MOST_SUSPECTS;
  const times = Math.ceil(
    Math.max(LEAST.forEvidence, samplesPerTest(search, start) / (isWide ? 4 : 1)) / start.ids.length,
  );
  let found: Finding | undefined;
  let guilty: Edit[] = [];
  for (let probe: Probe | undefined = start; probe;) {
    const known = guilty;
    const harmful = await smallestHarmfulSet(
      search,
      probe,
      edits.all.filter((edit) => !known.includes(edit)),
    );
    if (!harmful || !canAfford(search, 1.5 * times * start.ids.length)) break;
    guilty = edits.all.filter((edit) => known.includes(edit) || harmful.includes(edit));
    const without = await lab.draw(edits.without(guilty), start.ids, times, "confirming the cause");
    const ids = start.ids.filter((id) => isWide || leanOf(search, { ...start, ids: [id] }, without) < 0);
    // A further edit is named only once undoing it has helped to mend further cases.
    if (ids.length > (found?.mended.ids.length ?? 0))
      found = { guilty, mended: { ids, approved: without, changed: start.changed } };
    probe = await stillHarmed(
      search,
      { ...start, ids: start.ids.filter((id) => !ids.includes(id)) },
      without,
    );
  }
  return found;
}

/** The cases that were not mended, if the approved version clearly does better on them. */
async function stillHarmed(search: Search, left: Probe, without: Results): Promise<Probe | undefined> {
  const { lab, edits, valueOf } = search;
  const isClear = ({ ids, approved }: Probe): boolean =>
    sumTest(outcomesOf(ids, approved, without, valueOf)) < ALPHA;
  if (isClear(left)) return left;
  if (left.ids.length === 0 || !canAfford(search, LEAST.perTest * left.ids.length)) return undefined;
  // One case alone has too few samples to show it.
  const more = await lab.draw(edits.without(edits.all), left.ids, LEAST.perTest, "looking for the cause");
  const probe = { ...left, approved: joinResults(left.approved, more) };
  return isClear(probe) ? probe : undefined;
}

/** Had a provider's bad hour ended meanwhile, undoing any edit would seem to help. So the change is sampled afresh, and last. */
async function confirmed(search: Search, { guilty, mended }: Finding): Promise<Finding | undefined> {
  const { lab, edits, valueOf } = search;
  const { ids } = mended;
  const withMore = async (results: Results, version: Version): Promise<Results> =>
    joinResults(results, await lab.draw(version, ids, 1, "confirming the cause"));
  let [approved, changed]: [Results, Results] = [mended.approved, new Map()];
  for (let round = 1; round <= MOST_CONFIRMING_ROUNDS; round++) {
    const isBehind = ids.some((id) => (approved.get(id)?.length ?? 0) < round);
    if (!canAfford(search, (isBehind ? 2 : 1) * ids.length)) break;
    if (isBehind) approved = await withMore(approved, edits.without(guilty));
    changed = await withMore(changed, TODAY);
    if (lapseTest(outcomesOf(ids, approved, changed, valueOf)) < ALPHA)
      return { guilty, mended: { ids, approved, changed } };
  }
  return undefined;
}

/** Edits that break the cases when laid over the approved version, and of which none can be left out. */
async function smallestHarmfulSet(
  search: Search,
  probe: Probe,
  candidates: readonly Edit[],
): Promise<Edit[] | undefined> {
  const { lab, edits } = search;
  const needed = samplesPerTest(search, probe);
  const ids = spreadOver(probe.ids, needed);
  const times = Math.ceil(needed / ids.length);
  const breaks = async (kept: readonly Edit[]): Promise<boolean> => {
    const version = edits.without(edits.all.filter((edit) => !kept.includes(edit)));
    const step = Math.ceil(LEAST.perTest / ids.length);
    let [results, lean]: [Results, number] = [new Map(), 0];
    for (let drawn = 0; drawn < times && drawn * Math.abs(lean) < CLEAR_LEAN * times;) {
      const more = Math.min(step, times - drawn);
      results = joinResults(results, await lab.draw(version, ids, more, "looking for the cause"));
      [drawn, lean] = [drawn + more, leanOf(search, { ...probe, ids }, results)];
    }
    return lean >= 0;
  };

  let harmful: Edit[] = [];
  for (let end = candidates.length; end > 0 && harmful.length < MOST_TOGETHER;) {
    if (!canAfford(search, (Math.ceil(Math.log2(end)) + 2 * harmful.length + 2) * ids.length * times))
      return undefined;
    // The shortest run of edits that breaks the cases ends with one that is needed.
    let [low, high] = [1, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (await breaks([...harmful, ...candidates.slice(0, middle)])) high = middle;
      else low = middle + 1;
    }
    end = high - 1;
    harmful = [...harmful, candidates[end]!];
    if (!(await breaks(harmful))) continue;
    // One unlucky test could have let an innocent edit in.
    for (const edit of harmful) {
      const others = harmful.filter((other) => other !== edit);
      if (others.length > 0 && (await breaks(others))) harmful = others;
    }
    return harmful;
  }
  return undefined;
}

/** Where some results lie: at -1 they are like the approved version's, and at 1 like the change's. */
function leanOf({ valueOf }: Search, { ids, approved, changed }: Probe, results: Results): number {
  const lost = outcomesOf(ids, approved, results, valueOf);
  if (2 * lost.length < ids.length)
    throw new StillgoodError("bad-input", "a version with only some of the edits gave no answers");
  const [below, above] = [fallOf(lost), fallOf(outcomesOf(idsOf(lost), results, changed, valueOf))];
  return (below - above + 1e-9) / Math.max(1e-9, below + above);
}

function samplesPerTest({ valueOf }: Search, { ids, approved, changed }: Probe): number {
  const cases = outcomesOf(ids, approved, changed, valueOf);
  if (fallOf(cases) <= 0) return Infinity;
  const within = mean(cases.map(({ before, after }) => Math.max(variance(before), variance(after))));
  const ratio = Math.max(LEAST.deviation, Math.sqrt(within) / fallOf(cases));
  return Math.max(LEAST.perTest, Math.ceil((SEPARATION * ratio) ** 2));
}

function canAfford({ lab, mostCalls }: Search, calls: number): boolean {
  return lab.spent.calls + calls <= mostCalls;
}
