/** Cases can break for good within the tolerance of a large suite, or the noise of an unsteady one. So they are also counted. */
import { exceeds, mean, sum } from "../common/numbers.ts";
import { isContent, isUnusable } from "../model/verdict.ts";
import { inBatches, isInBatch } from "../evidence/batches.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { Contrast } from "./contrast.ts";
import { isRealDrop, OVERWHELMING, SUSPECTED } from "./drop-rule.ts";
import { type Gate, gatesFor } from "./gates.ts";
import { type Pair, withOnlyMoved } from "./pairs.ts";
import { evidenceTest } from "./permutation.ts";
import { oneMoreRound, type Policy, roundsOf, type RuleResult } from "./rule.ts";

/** A case that passed at least this often, and now never does, has collapsed. The mirror of that is mended. */
export const MOSTLY = 0.8;
/** So few never fail the check within the tolerance, however large or calm the suite. */
export const FEW_CASES = 4;
/** The net must be this many times what reshuffling would move it by. */
const MARGIN = 3;
/** With one or two samples a case, noise alone collapses some. */
const ALPHA = 0.001;

export interface Collapses extends RuleResult {
  collapsed: number;
  mended: number;
}

/** With `passRate`, the overall gate, a few collapses fail too if they alone take it past its tolerance. */
export function assessCollapses(pairs: readonly Pair[], policy: Policy, passRate?: Gate): Collapses {
  const sampled = pairs.flatMap((pair) => {
    const after = successesOf(pair.now.filter((result) => !isInBatch(result, "fresh")));
    const before = after.length >= policy.samples ? successesOf(pair.before) : [];
    return before.length > 0 ? [{ pair, before, after }] : [];
  });
  const moved = (direction: number): Pair[] =>
    sampled.flatMap(({ pair, before, after }) =>
      directionOf(mean(before), mean(after)) === direction ? pair : [],
    );
  const [collapsed, mended] = [moved(-1), moved(1).length];
  const counts = { collapsed: collapsed.length, mended };
  const isTooMany = (fallen: readonly Pair[]): boolean =>
    fallen.length - mended > Math.max(FEW_CASES, MARGIN * Math.sqrt(2 * mended + 1)) ||
    (passRate !== undefined && mended === 0 && failByThemselves(fallen, passRate));
  const p = isTooMany(collapsed) ? evidenceTest(sampled, 1, (_, then, now) => directionOf(then, now)) : 1;
  if (p >= ALPHA) return { status: "pass", ...counts };

  if (roundsOf(collapsed).fresh === 0) {
    const unconfirmed: RuleResult = p < OVERWHELMING ? { status: "fail", reason: "overwhelming" } : SUSPECTED;
    return { ...unconfirmed, needs: oneMoreRound(collapsed, 2, 0, policy), ...counts };
  }
  const freshOf = ({ now }: Pair): number[] => successesOf(inBatches(now, "fresh"));
  const unmended = collapsed.filter((pair) => sum(freshOf(pair)) === 0);
  const confirmed = unmended.filter((pair) => freshOf(pair).length > 0);
  if (isTooMany(confirmed))
    return { status: "fail", reason: "confirmed", collapsed: confirmed.length, mended };
  // Cases that gave no fresh reply have not shown that they work again.
  return isTooMany(unmended)
    ? { ...SUSPECTED, ...counts }
    : { status: "pass", reason: "did-not-repeat", collapsed: confirmed.length, mended };
}

/** Whether these samples show too many collapses, even if no fresh batch has confirmed them. */
export function hasTooManyCollapses(pairs: readonly Pair[], rules: Rules): boolean {
  const passRate = gatesFor(pairs, rules).find(({ isMain }) => isMain);
  return assessCollapses(pairs, { samples: rules.samples, full: false }, passRate).status !== "pass";
}

/** Luck in the cases that waver can hide a few collapses from the pass rate. Only a real gain makes up for them. */
function failByThemselves(fallen: readonly Pair[], passRate: Gate): boolean {
  if (fallen.length < 2) return false;
  const ids = new Set(fallen.map(({ id }) => id));
  const pairs = withOnlyMoved(passRate.pairs, ids);
  const alone = { ...passRate, pairs, allPairs: pairs };
  const others = { ...passRate, pairs: passRate.pairs.filter(({ id }) => !ids.has(id)), isReversed: true };
  return isRealDrop(new Contrast(alone, "all"), alone) && new Contrast(others, "both").p >= passRate.alpha;
}

/** An unusable reply is a failure of the feature too. An outage, or a check's error, says nothing. */
function successesOf(results: readonly SampleResult[]): number[] {
  return results.flatMap((result) =>
    isContent(result) || isUnusable(result) ? Number(result.verdict === "ok") : [],
  );
}

function directionOf(then: number, now: number): number {
  if (now === 0 && !exceeds(MOSTLY, then)) return -1;
  return Number(now === 1 && !exceeds(MOSTLY, 1 - then));
}
