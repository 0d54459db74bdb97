/** A failed check, and the questions that experiments put to the comparer about it. */
import { idsOf } from "../common/values.ts";
import { type Evidence, overlaid } from "../evidence/evidence.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import { compareEvidence, type Sides } from "../gate/compare.ts";
import type { Contrast } from "../gate/contrast.ts";
import { hasClearlyMoved } from "../gate/moved-cases.ts";
import { type GateResult, isPastBound } from "../gate/result.ts";
import { pooledBounds, pooledDrops, type PooledSettings } from "../gate/standards/pooled.ts";
import { fallOf } from "../statistics/strata.ts";

export interface Failure extends Sides {
  before: Evidence;
  /** The gates that failed. Experiments measure by the first. */
  gates: readonly GateResult[];
  /** The most calls that the control may make, and likewise the search, where many cases fell. */
  budget: number;
  /** Whether its samples were drawn some time ago, so that they cannot be compared with today's. */
  isOld: boolean;
}

/** Some cases today, without the change or a part of it, and with it. */
export interface SideBySide {
  ids: string[];
  approved: Evidence;
  changed: Evidence;
}

type Caution = PooledSettings["caution"];

/** How these cases differ between two sides, by the first gate that failed. */
export function contrastOn(
  { today, gates }: Failure,
  ids: readonly string[],
  before: Evidence,
  after: Evidence,
): Contrast {
  const chosen = new Set(ids);
  const cases = today.cases.filter(({ id }) => chosen.has(id));
  return compareEvidence({ today: { ...today, cases }, before, after }, pooledDrops()).contrast(gates[0]!);
}

/** The baseline's cases that some of these gates compare, and that the change could have touched. */
export function casesUnder({ today, before, after }: Failure, gates: readonly GateResult[]): string[] {
  const inputs = new Map(before.cases.map(({ id, input }) => [id, input]));
  return idsOf(
    today.cases.filter(
      ({ id, input, family }) =>
        inputs.get(id) === input &&
        !after.unchanged?.has(id) &&
        gates.some((gate) => gate.family === null || gate.family === family),
    ),
  );
}

/** The cases that clearly fell from the baseline, the furthest first. */
export function fallenCases(failure: Failure, after = failure.after): string[] {
  const { cases } = contrastOn(
    failure,
    casesUnder(failure, failure.gates.slice(0, 1)),
    failure.before,
    after,
  );
  return idsOf(
    cases.filter((one) => fallOf(one) > 0 && hasClearlyMoved(one)).sort((a, b) => fallOf(b) - fallOf(a)),
  );
}

/** Whether some of the failed gates still drop where parts of the check are replaced by these. */
export function dropsWith(failure: Failure, replaced: Partial<Sides>, caution?: Caution): boolean {
  const standard = pooledDrops({ only: failure.gates, caution });
  return compareEvidence({ ...failure, ...replaced }, standard).failed.length > 0;
}

export function withoutCases(today: Snapshot, ids: readonly string[]): Snapshot {
  const gone = new Set(ids);
  return { ...today, cases: today.cases.filter(({ id }) => !gone.has(id)) };
}

/** Whether the check would still fail once mended. Fallen cases that were not sampled are taken to do as the others did. */
export function failsWhenMended(failure: Failure, mended: Evidence): boolean {
  const unsampled = fallenCases(failure).filter((id) => !mended.results.has(id));
  const today =
    fallenCases(failure, mended).length > 0 ? failure.today : withoutCases(failure.today, unsampled);
  return dropsWith(failure, { today, after: overlaid(failure.after, mended) });
}

/** Whether the change would fail with the control as its baseline, or crosses a bound that the control keeps. */
export function failsAgainstControl(
  failure: Failure,
  { approved, changed }: SideBySide,
  caution?: Caution,
): boolean {
  const after = overlaid(failure.after, changed);
  return (
    dropsWith(failure, { before: overlaid(failure.before, approved), after }, caution) ||
    boundsCrossedBy(failure, overlaid(after, approved)) < failure.gates.filter(isPastBound).length
  );
}

/** Whether any of the failure, a drop or a crossed bound, shows in these later samples. */
export function stillShows(failure: Failure, later: Evidence, caution: Caution): boolean {
  const after = overlaid(failure.after, later);
  return dropsWith(failure, { after }, caution) || boundsCrossedBy(failure, after) > 0;
}

/** Of the floors and ceilings that the check crossed, how many these samples cross too. */
function boundsCrossedBy(failure: Failure, after: Evidence): number {
  return compareEvidence({ ...failure, after }, pooledBounds(failure.gates.filter(isPastBound))).failed
    .length;
}
