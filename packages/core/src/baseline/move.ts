import { type Differences, differencesOf, type Shift, shiftsOf } from "../compare/comparison.ts";
import { pairUp } from "../compare/pairs.ts";
import { type Baseline, evidenceOf } from "./format.ts";

/** What a promotion approves: one baseline against the one before it, each under its own rules. */
export interface Move extends Differences {
  shifts: Shift[];
  to: Pick<Baseline, "promotedAt" | "note" | "calibrated">;
}

export function moveBetween(from: Baseline, to: Baseline): Move {
  const [before, after] = [evidenceOf(from), evidenceOf(to)];
  const pairs = pairUp(to.cases, before, after);
  const { promotedAt, note, calibrated } = to;
  return {
    ...differencesOf(pairs, to, before, after),
    shifts: shiftsOf(pairs, to),
    to: { promotedAt, note, calibrated },
  };
}
