/**
 * The screen ends a first batch early, for gates whose samples pass or fail. It expects a few cases to flip either way,
 * and spends its samples on the cases in doubt. It can only say green: anything else is left to the rules for red.
 */
import { sum } from "../../common/numbers.ts";
import { idsOf } from "../../common/values.ts";
import { plannedIn, type SamplesNeeded } from "../../evidence/batches.ts";
import { RateChanges } from "../../statistics/rate-changes.ts";
import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { SCREEN } from "../thresholds.ts";

/** The two kinds of drop that must be ruled out. */
export interface Danger {
  /** One of this size that is spread over many cases, most of which have not shown it yet. */
  spread: number;
  /** One of more than this on balance, among the cases that have moved. */
  net: number;
}

export type Screening =
  | { finding: "green" }
  /** The cases that moved may amount to a drop, and the others have not changed. */
  | { finding: "moved"; ids: Set<string> }
  /** One more sample of some cases. There are none where only a whole batch can tell. */
  | { finding: "open"; needs: SamplesNeeded[] };

/** For a suite that mostly fails, and so has no room for a spread drop. */
const RULED_OUT = { logOdds: -Infinity, lacking: -Infinity, gains: (): number[] => [] };

export function screen(gate: Gate, danger: Danger, samples: number): Screening {
  const drawn = new Map(gate.pairs.map(({ id, now }) => [id, plannedIn(now, 1)]));
  const cases = new Contrast(gate, "first").strata.map(({ id, before, after, weight }) => {
    const asPasses = (values: readonly number[]): readonly number[] =>
      weight < 0 ? values.map((value) => 1 - value) : values;
    return { id, before: asPasses(before), after: asPasses(after), weight: Math.abs(weight) };
  });
  const hasRoom = ({ id }: { id: string }): boolean => drawn.get(id)! < samples;
  const oneMoreOf = (chosen: readonly { id: string }[]): Screening => ({
    finding: "open",
    needs: [...Map.groupBy(chosen, ({ id }) => drawn.get(id)!)].map(([done, those]) => ({
      cases: those,
      batch: 1,
      rounds: done + 1,
    })),
  });

  const model = new RateChanges(cases, SCREEN.prior);
  const net = model.chanceOfFall(danger.net);
  const meanFall = danger.spread / sum(cases.map(({ weight }) => weight));
  const odds = gate.isMain
    ? SCREEN.odds.main * Math.min(1, SCREEN.slightDrop / danger.spread) ** SCREEN.steepness
    : SCREEN.odds.other;
  // Such a drop may lie in all cases, or only in the unsteady ones. The shape that is further from being ruled out leads.
  const shapes = [
    { harm: model.harmOf(meanFall, 1), odds },
    { harm: model.harmOf(SCREEN.unsteady.size * meanFall, SCREEN.unsteady.upTo), odds: SCREEN.unsteady.odds },
  ].flatMap(({ harm, odds: needed }) => {
    const evidence = harm && model.evidenceFor(harm);
    return evidence ? { ...evidence, lacking: evidence.logOdds - Math.log(needed) } : [];
  });
  const [spread = RULED_OUT] = shapes.sort((a, b) => b.lacking - a.lacking);
  const { lacking } = spread;
  if (lacking <= 0 && net.chance < SCREEN.net.negligible) return { finding: "green" };

  const suspects = cases.filter((_, index) => net.squaredChanges[index]! >= SCREEN.suspectChange ** 2);
  const open = suspects.filter(hasRoom);
  // One more sample tells a flip from a lapse, and flips may explain all that looks like a spread drop.
  if (open.some(({ id }) => drawn.get(id) === 1) || (open.length > 0 && lacking <= 0)) return oneMoreOf(open);
  if (lacking <= 0 && net.chance < SCREEN.net.unlikely) return { finding: "green" };
  if (lacking <= 0 && net.chance > SCREEN.net.likely)
    return { finding: "moved", ids: new Set(idsOf(suspects)) };
  if (lacking <= 0) return { finding: "open", needs: [{ cases, batch: 1, rounds: samples }] };
  if (spread.logOdds > Math.log(SCREEN.likelySpread)) return oneMoreOf(cases.filter(hasRoom));

  // As many of the most telling cases as should be enough to rule out a spread drop.
  const gains = spread.gains();
  const ranked = cases
    .map(({ id }, index) => ({ id, gain: gains[index]! }))
    .filter(hasRoom)
    .sort((a, b) => b.gain - a.gain);
  let expected = 0;
  const telling = ranked.filter(({ gain }) => (expected += gain) - gain < lacking + SCREEN.spareEvidence);
  return oneMoreOf([...open, ...telling]);
}
