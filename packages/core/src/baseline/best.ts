/** Ten approved drops of one point each are ten points, and no check was ever red. So the best is remembered. */
import { differs } from "../changes/changes.ts";
import { judgeChanges } from "../changes/judge-changes.ts";
import { exceeds, mean, rounded, sum } from "../common/numbers.ts";
import type { BestApproved } from "../comparison/comparison.ts";
import { caseResultOf } from "../evidence/case-result.ts";
import { matchedTo } from "../evidence/matching.ts";
import { isSameCase } from "../evidence/snapshot.ts";
import { sealed } from "./build.ts";
import { type Baseline, evidenceOf } from "./format.ts";

/** By case: how far the new baseline lies below the best before it. Empty where it is the best itself. */
function distancesFromBest(previous: Baseline, next: Baseline): Map<string, number> {
  const after = evidenceOf(next);
  const before = matchedTo(after, evidenceOf(previous));
  const earlier = new Map(
    before.cases.map((entry, index) => [
      entry.id,
      { entry, belowBest: previous.cases[index]!.belowBest ?? 0 },
    ]),
  );
  const isSameRuler =
    judgeChanges(before, after).changes.length === 0 && !differs(before.config.reading, after.config.reading);
  const distances = after.cases.flatMap((entry) => {
    const old = earlier.get(entry.id);
    if (!old) return [];
    const [then, now] = [before, after].map(
      ({ results }) => caseResultOf(results.get(entry.id) ?? []).score ?? 0,
    );
    // A case that is measured in a new way keeps the distance that it had.
    const fall = isSameRuler && isSameCase(old.entry, entry) ? then! - now! : 0;
    return [[entry.id, rounded(old.belowBest + fall)] as const];
  });
  return new Map(exceeds(sum(distances.map(([, distance]) => distance)), 1e-9) ? distances : []);
}

export function bestApproved({ bestPromotedAt, cases }: Baseline): BestApproved | undefined {
  const distance = mean(cases.map(({ belowBest = 0 }) => belowBest));
  return bestPromotedAt !== undefined && distance > 0 ? { promotedAt: bestPromotedAt, distance } : undefined;
}

/** The new baseline, with its distance from the best that was approved before it. */
export function withBestRemembered(previous: Baseline | undefined, next: Baseline): Baseline {
  if (!previous) return next;
  const distances = distancesFromBest(previous, next);
  return sealed({
    ...next,
    bestPromotedAt: distances.size > 0 ? (previous.bestPromotedAt ?? previous.promotedAt) : undefined,
    cases: next.cases.map((row) => ({ ...row, belowBest: distances.get(row.id) || undefined })),
  });
}
