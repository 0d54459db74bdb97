import { sum } from "../common/numbers.ts";
import type { BestApproved } from "../comparison/comparison.ts";
import { type Differences, differencesOf, type Shift, shiftsOf } from "../comparison/differences.ts";
import { compareEvidence } from "../gate/compare.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";
import { matchedTo } from "../evidence/matching.ts";
import { bestApproved } from "./best.ts";
import { type Baseline, evidenceOf } from "./format.ts";
import { type Migration, migrationBetween } from "./migration.ts";

/** What a promotion approves: one baseline against the one before it, each under its own rules. */
export interface Move extends Differences {
  shifts: Shift[];
  /** Where the judge changed: the pass rate of the old baseline's replies under the new judge, if it was measured. */
  rescored?: number;
  to: Pick<Baseline, "promotedAt" | "note" | "calibrated" | "acceptedBy" | "gaveUp"> & {
    best?: BestApproved;
  };
}

export function moveBetween(from: Baseline, to: Baseline, migrations: readonly Migration[]): Move {
  const after = evidenceOf(to);
  const before = matchedTo(after, evidenceOf(from));
  const sides = { today: after, before, after };
  const decision = compareEvidence(sides, pooledDrops());
  const { promotedAt, note, calibrated, acceptedBy, gaveUp } = to;
  return {
    ...differencesOf(decision, sides),
    shifts: shiftsOf(decision),
    rescored: passRateAfter(migrationBetween(from, after, migrations)?.families ?? []),
    to: { promotedAt, note, calibrated, acceptedBy, gaveUp, best: bestApproved(to) },
  };
}

function passRateAfter(families: NonNullable<Migration["families"]>): number | undefined {
  const measured = families.filter(({ passRate }) => passRate.after !== null);
  if (measured.length === 0) return undefined;
  return sum(measured.map(({ passRate, of }) => passRate.after! * of)) / sum(measured.map(({ of }) => of));
}
