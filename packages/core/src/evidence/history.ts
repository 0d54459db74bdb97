import * as z from "zod";
import { exceeds } from "../common/numbers.ts";
import { hashOf, mapValues } from "../common/values.ts";
import { FORMAT, formatSchema } from "../model/format.ts";
import { inBatches } from "./batches.ts";
import { lostShare } from "./case-result.ts";
import { allMetrics } from "./metrics.ts";
import type { Evidence } from "./evidence.ts";
import { type Run, sampledCases } from "./run.ts";
import { rulerOf, type Snapshot } from "./snapshot.ts";
import { type Paid, paidSchema } from "./spend-record.ts";

/** One run in the trends: numbers and hashes, and no text of any prompt or reply. */
export const historyPointSchema = z.object({
  format: formatSchema,
  run: z.string(),
  at: z.string(),
  commit: z.string().optional(),
  outcome: z.string().optional(),
  /** Set for a night that was free to stop early. Its figures on quality would be biased, so it has none. */
  mayStopEarly: z.boolean().optional(),
  /** Where this changes, a baseline was promoted. */
  baseline: z.string().optional(),
  /** Where this changes, the judges did, and scores on its two sides are on different scales. */
  ruler: z.string().optional(),
  /** What a nightly check paid for, the search for a cause included. */
  spent: paidSchema.optional(),
  metrics: z.record(z.string(), z.number().nullable()),
});
export type HistoryPoint = z.output<typeof historyPointSchema>;

/** `judgedBy` is for a run that has been graded again since. */
export function historyPointOf(
  run: Run,
  outcome?: string,
  judgedBy: Snapshot & Pick<Evidence, "served"> = run.evidence,
): HistoryPoint {
  const { header } = run;
  const { config, results } = run.evidence;
  // A fresh batch is drawn only where the first looked bad.
  const firstBatches = sampledCases(run.evidence).map((item) => ({
    ...item,
    results: inBatches(item.results, "first"),
  }));
  const isOneBatch = firstBatches.every(
    (item, index) => item.results.length === results.get(run.evidence.cases[index]!.id)?.length,
  );
  const metrics = mapValues(
    isOneBatch ? run.metrics : allMetrics(firstBatches, config.rules.minAgreement),
    ({ value }) => value,
  );
  const transport = lostShare(results.values(), ({ verdict }) => verdict === "transport");
  // What little got through an outage would be drawn as a change in quality.
  const isOutage = run.status === "outage" || exceeds(transport.share, config.rules.coverage.maxLost);
  return {
    format: FORMAT,
    run: run.id,
    at: header.createdAt,
    commit: header.commit,
    outcome,
    baseline: header.baseline,
    ruler: run.judgeUsage && hashOf([rulerOf(judgedBy), judgedBy.served.judges]),
    metrics: {
      ...(isOutage ? mapValues(metrics, () => null) : metrics),
      transport: transport.of > 0 ? transport.share : 1,
    },
  };
}

/** A shard, or a run that stopped early, would be drawn as a change in quality. Reused samples are no news. */
export function isWholeRun({ status, header, hasReused }: Run): boolean {
  return status === "complete" && !header.shard && header.kind !== "partial" && !hasReused;
}

const WEEK_MS = 6.5 * 86_400_000;

/** One night a week draws full samples, for the trends. Half a day is allowed for a schedule that runs late. */
export function isFullNightDue(history: readonly HistoryPoint[], now: Date): boolean {
  const age = ({ at }: HistoryPoint): number => now.getTime() - Date.parse(at);
  return !history.some(
    (point) => typeof point.metrics.passRate === "number" && age(point) >= 0 && age(point) < WEEK_MS,
  );
}

/** Every night that reached an outcome is recorded, an outage too. */
export function nightlyPoints(run: Run, outcome: string, wasFull: boolean, spent?: Paid): HistoryPoint[] {
  if (run.calls === 0 || run.status === "interrupted" || run.status === "over-budget") return [];
  const point = { ...historyPointOf(run, outcome), spent };
  const { transport = null, cost = null, latency = null } = point.metrics;
  return [wasFull ? point : { ...point, mayStopEarly: true, metrics: { transport, cost, latency } }];
}
