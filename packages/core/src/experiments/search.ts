/** Which edits did it: a search by halves, and then a fresh test of what it found. */
import { StillgoodError } from "../common/errors.ts";
import { mean, variance } from "../common/numbers.ts";
import { lapseTest, sumTest } from "../gate/permutation.ts";
import type { Probe } from "./control.ts";
import { type Edit, Edits } from "./edits.ts";
import { Experiments, type Results, TODAY } from "./experiments.ts";
import { fallOf, idsOf, joinResults, outcomesOf, spreadOver, type ValueOf } from "./outcomes.ts";

/** A test must tell the two versions apart by this many standard deviations. */
const SEPARATION = 5;
const LEAST = { perTest: 6, forEvidence: 20, deviation: 0.25 };
/** More edits than this that only hurt together are as good as the whole change. */
const MOST_TOGETHER = 3;
const ALPHA = 0.01;

export interface Search {
  lab: Experiments;
  edits: Edits;
  valueOf: ValueOf;
  /** The search ends once the experiments have made this many calls in all. */
  mostCalls: number;
}

/** The guilty edits, and the cases' fresh samples with them undone. Undefined where it cannot tell. */
export async function findGuiltyEdits(
  search: Search,
  start: Probe,
): Promise<{ guilty: Edit[]; mended: Probe } | undefined> {
  const { lab, edits, valueOf } = search;
  if (edits.all.length === 1)
    return stillBroken(search, start).then((mended) => mended && { guilty: edits.all, mended });
  let found: { guilty: Edit[]; mended: Probe } | undefined;
  // Different edits may have broken different cases, so it goes on while some are not mended.
  for (let probe = start; probe.ids.length > 0;) {
    const known = found?.guilty ?? [];
    const harmful = await smallestHarmfulSet(
      search,
      probe,
      edits.all.filter((edit) => !known.includes(edit)),
    );
    if (!harmful) break;
    const guilty = edits.all.filter((edit) => known.includes(edit) || harmful.includes(edit));
    const times = Math.ceil(Math.max(LEAST.forEvidence, samplesPerTest(search, start)) / start.ids.length);
    if (!canAfford(search, 1.5 * times * start.ids.length)) break;
    const without = await lab.draw(edits.without(guilty), start.ids, times, "confirming the cause");
    const isMended = (id: string): boolean => !isBroken(search, { ...start, ids: [id] }, without);
    const isWide = start.ids.length > LEAST.forEvidence;
    const ids = isWide ? start.ids : start.ids.filter(isMended);
    found = { guilty, mended: { ids, approved: without, changed: start.changed } };
    const left = start.ids.filter((id) => !ids.includes(id));
    probe = {
      ...start,
      ids: sumTest(outcomesOf(left, start.approved, without, valueOf)) < ALPHA ? left : [],
    };
  }
  const mended = found && (await stillBroken(search, found.mended));
  return found && mended && { ...found, mended };
}

/** Had a provider's bad hour ended meanwhile, undoing any edit would seem to help. So the change is sampled last. */
async function stillBroken(search: Search, probe: Probe): Promise<Probe | undefined> {
  const { lab, valueOf } = search;
  let changed: Results = new Map();
  for (let round = 1; round <= 5 && probe.ids.length > 0 && canAfford(search, probe.ids.length); round++) {
    changed = joinResults(changed, await lab.draw(TODAY, probe.ids, 1, "confirming the cause"));
    if (lapseTest(outcomesOf(probe.ids, probe.approved, changed, valueOf)) < ALPHA)
      return { ...probe, changed };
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
    return isBroken(search, { ...probe, ids }, await lab.draw(version, ids, times, "looking for the cause"));
  };

  let harmful: Edit[] = [];
  for (let end = candidates.length; end > 0 && harmful.length < MOST_TOGETHER;) {
    if (!canAfford(search, (Math.ceil(Math.log2(end)) + 3) * ids.length * times)) return undefined;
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
    for (const edit of harmful.slice(0, -1)) {
      const others = harmful.filter((other) => other !== edit);
      if (await breaks(others)) harmful = others;
    }
    return harmful;
  }
  return undefined;
}

function isBroken({ valueOf }: Search, { ids, approved, changed }: Probe, results: Results): boolean {
  const lost = outcomesOf(ids, approved, results, valueOf);
  if (2 * lost.length < ids.length)
    throw new StillgoodError("bad-input", "a version with only some of the edits gave no answers");
  return fallOf(lost) >= fallOf(outcomesOf(idsOf(lost), results, changed, valueOf)) - 1e-9;
}

function samplesPerTest({ valueOf }: Search, { ids, approved, changed }: Probe): number {
  const cases = outcomesOf(ids, approved, changed, valueOf);
  const within = mean(cases.map(({ before, after }) => Math.max(variance(before), variance(after))));
  const ratio = Math.max(LEAST.deviation, Math.sqrt(within) / fallOf(cases));
  return Math.max(LEAST.perTest, Math.ceil((SEPARATION * ratio) ** 2));
}

function canAfford({ lab, mostCalls }: Search, calls: number): boolean {
  return lab.spent.calls + calls <= mostCalls;
}
