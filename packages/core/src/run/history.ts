import * as z from "zod";
import { exceeds } from "../common/numbers.ts";
import { hashOf, mapValues } from "../common/values.ts";
import { lostShare } from "./fold.ts";
import type { Run } from "./run.ts";

/** One full run in the trends: numbers and hashes, and no text of any prompt or reply. */
export const historyPointSchema = z.object({
  format: z.literal(1),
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
  const { header, setup, served, marks } = run.evidence;
  const metrics = mapValues(run.metrics, ({ value }) => value);
  const transport = lostShare(marks.values(), ({ verdict }) => verdict === "transport");
  // What little got through an outage would be drawn as a change in quality.
  const isOutage = run.status === "outage" || exceeds(transport.share, setup.rules.coverage.maxLost);
  return {
    format: 1,
    run: run.id,
    at: header.createdAt,
    commit: header.commit,
    outcome,
    baseline: header.baseline,
    ruler: run.judgeUsage && hashOf([setup.judges, setup.rubrics, setup.routes, served.judges]),
    metrics: {
      ...(isOutage ? mapValues(metrics, () => null) : metrics),
      transport: transport.of > 0 ? transport.share : 1,
    },
  };
}
