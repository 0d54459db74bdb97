import { exceeds } from "../common/numbers.ts";
import { inBatches } from "../evidence/batches.ts";
import { caseResultOf } from "../evidence/case-result.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";

/** A fresh batch was drawn because the first looked bad, so only the first is a fair sample. */
export function firstBatch(run: Run, id: string): SampleResult[] {
  return inBatches(run.evidence.results.get(id) ?? [], "first");
}

/** Without the runs that hold the same replies as an earlier one, such as a replay played twice. */
export function independent(runs: readonly Run[]): Run[] {
  const sources = runs.map((run) => run.header.source);
  return runs.filter((_, index) => sources.indexOf(sources[index]!) === index);
}

/** The run that most often holds a case's middle score; on a tie the cheaper, and then the earlier. */
export function medianRun(runs: readonly Run[], ids: readonly string[]): Run {
  const middles = runs.map(() => 0);
  for (const id of ids) {
    const scores = runs.map((run) => caseResultOf(firstBatch(run, id)).score);
    const sorted = scores.filter((score) => score !== null).sort((a, b) => a - b);
    const middle = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
    scores.forEach((score, index) => (middles[index]! += Number(score !== null && middle.includes(score))));
  }
  const cheaper = ({ usage: a }: Run, { usage: b }: Run): number =>
    a.costUsd === null || b.costUsd === null
      ? 0
      : Number(exceeds(a.costUsd, b.costUsd)) - Number(exceeds(b.costUsd, a.costUsd));
  const ranked = runs
    .map((run, index) => ({ run, middles: middles[index]! }))
    .sort((a, b) => b.middles - a.middles || cheaper(a.run, b.run) || (a.run.id < b.run.id ? -1 : 1));
  return ranked[0]!.run;
}
