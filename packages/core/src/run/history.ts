import * as z from "zod";
import { exceeds } from "../common/numbers.ts";
import { hashOf, mapValues } from "../common/values.ts";
import { FORMAT, formatSchema } from "../model/format.ts";
import { lostShare } from "./case-result.ts";
import type { Run } from "./run.ts";
import { rulerOf } from "./snapshot.ts";

/** One full run in the trends: numbers and hashes, and no text of any prompt or reply. */
export const historyPointSchema = z.object({
  format: formatSchema,
  run: z.string(),
  at: z.string(),
  commit: z.string().optional(),
  outcome: z.string().optional(),
  /** Where this changes, a baseline was promoted. */
  baseline: z.string().optional(),
  /** Where this changes, the judges did, and scores on its two sides are on different scales. */
  ruler: z.string().optional(),
  metrics: z.record(z.string(), z.number().nullable()),
});
export type HistoryPoint = z.output<typeof historyPointSchema>;

export function historyPointOf(run: Run, outcome?: string): HistoryPoint {
  const { header, config, served, results } = run.evidence;
  const metrics = mapValues(run.metrics, ({ value }) => value);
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
    ruler: run.judgeUsage && hashOf([rulerOf(run.evidence), served.judges]),
    metrics: {
      ...(isOutage ? mapValues(metrics, () => null) : metrics),
      transport: transport.of > 0 ? transport.share : 1,
    },
  };
}

/** A shard, or a run that stopped early, would be drawn as a change in quality. */
export function isWholeRun({ status, evidence }: Run): boolean {
  return status === "complete" && !evidence.header.shard;
}

/** A night enters the trends if it is whole, or if an outage cut it short: that is a figure on operations. */
export function nightlyPoints(run: Run, outcome: string): HistoryPoint[] {
  return isWholeRun(run) || run.status === "outage" ? [historyPointOf(run, outcome)] : [];
}
