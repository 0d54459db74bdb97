/** Counts the cases that broke for good. They can hide within the tolerance of a large suite, or the noise of an unsteady one. */
import { mean, sum } from "../../common/numbers.ts";
import { inBatches, isInBatch } from "../../evidence/batches.ts";
import { evidenceTest } from "../../statistics/permutation.ts";
import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
import { collapseDirection, passesIn } from "../moved-cases.ts";
import { type Pair, withOnlyChanged } from "../pairs.ts";
import { type Batching, type CollapseResult, oneMoreRound, roundsOf, type RuleResult } from "../rule.ts";
import { CASES, SIGNIFICANCE } from "../thresholds.ts";
import { isRealDrop, SUSPECTED } from "./drop.ts";

/** Given the gate on the overall pass rate, a few collapses fail too if they alone would take it past its tolerance. */
export function collapseRule(pairs: readonly Pair[], batching: Batching, passRate?: Gate): CollapseResult {
  const sampled = pairs.flatMap((pair) => {
    if (pair.isUnchanged || pair.now.length < batching.samples) return [];
    const after = passesIn(pair.now.filter((result) => !isInBatch(result, "fresh")));
    const before = after.length >= batching.samples ? passesIn(pair.before) : [];
    return before.length > 0 ? [{ pair, before, after }] : [];
  });
  const moved = (direction: number): Pair[] =>
    sampled.flatMap(({ pair, before, after }) =>
      collapseDirection(mean(before), mean(after)) === direction ? pair : [],
    );
  const [collapsed, mended] = [moved(-1), moved(1).length];
  const counts = { collapsed: collapsed.length, mended };
  const isTooMany = (fallen: readonly Pair[]): boolean =>
    fallen.length - mended > Math.max(CASES.few, CASES.collapseMargin * Math.sqrt(2 * mended + 1)) ||
    (passRate !== undefined && mended === 0 && failByThemselves(fallen, passRate));
  // With one or two samples a case, noise alone collapses some.
  const p = isTooMany(collapsed)
    ? evidenceTest(sampled, 1, (_, then, now) => collapseDirection(then, now))
    : 1;
  if (p >= SIGNIFICANCE.strong) return { status: "pass", ...counts };

  if (roundsOf(collapsed).fresh === 0) {
    const unconfirmed: RuleResult =
      p < SIGNIFICANCE.overwhelming ? { status: "fail", reason: "overwhelming" } : SUSPECTED;
    return { ...unconfirmed, needs: oneMoreRound(collapsed, 2, 0, batching), ...counts };
  }
  const freshPasses = ({ now }: Pair): number[] => passesIn(inBatches(now, "fresh"));
  const stillBroken = collapsed.filter((pair) => sum(freshPasses(pair)) === 0);
  const confirmed = stillBroken.filter((pair) => freshPasses(pair).length > 0);
  if (isTooMany(confirmed))
    return { status: "fail", reason: "confirmed", collapsed: confirmed.length, mended };
  // Cases that gave no fresh reply have not shown that they work again.
  return isTooMany(stillBroken)
    ? { ...SUSPECTED, ...counts }
    : { status: "pass", reason: "did-not-repeat", collapsed: confirmed.length, mended };
}

/** Luck in the unsteady cases can hide a few collapses from the pass rate. Only a real gain there makes up for them. */
function failByThemselves(fallen: readonly Pair[], passRate: Gate): boolean {
  if (fallen.length < 2) return false;
  const ids = new Set(fallen.map(({ id }) => id));
  const pairs = withOnlyChanged(passRate.pairs, ids);
  const alone = { ...passRate, pairs, allPairs: pairs };
  const others = { ...passRate, pairs: passRate.pairs.filter(({ id }) => !ids.has(id)), isReversed: true };
  return isRealDrop(new Contrast(alone, "all"), alone) && new Contrast(others, "both").p >= passRate.alpha;
}
