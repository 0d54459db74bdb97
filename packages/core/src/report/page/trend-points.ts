/** A history holds only full runs. A page's trends also need the two points that its headline compares. */
import { mapValues } from "../../common/values.ts";
import type { Comparison } from "../../comparison/comparison.ts";
import { Contrast } from "../../gate/contrast.ts";
import { isInBaseline } from "../../gate/pairs.ts";
import { type HistoryPoint, historyPointOf } from "../../evidence/history.ts";
import { METRIC_RULES } from "../../evidence/metrics.ts";
import type { Metric } from "../../suite/gate-config.ts";
import { namedBy } from "../figures.ts";

export interface PlotPoint extends HistoryPoint {
  /** Set where the checks have changed since the point before it. */
  isRegraded?: boolean;
}

export function historyUpTo(comparison: Comparison, history: readonly HistoryPoint[]): PlotPoint[] {
  const { run, against, outcome, gates } = comparison;
  const { pairs, today, after, baseline, isRegraded } = comparison.evidence();
  const own = historyPointOf(run, outcome, { ...today, served: after.served });
  const earlier = history.filter((point) => point.run < run.id);
  if (earlier.length === 0 || run.evidence.results.size === 0) return earlier;
  if (!against || !pairs.some(isInBaseline)) return [...earlier, own];

  const isWithheld = gates.some(({ reason }) => reason === "withheld");
  const { minAgreement } = today.config.rules;
  const contrasts = mapValues(own.metrics, (_, key) => {
    const { metric, check } = namedBy(key) as { metric: Metric; check?: string };
    return key !== "transport" && METRIC_RULES[metric].kind === "quality" && !isWithheld
      ? new Contrast({ metric, check, tolerance: 0, pairs, minAgreement }, "both")
      : undefined;
  });
  const now = {
    ...own,
    baseline,
    metrics: mapValues(own.metrics, (value, key) => (contrasts[key] ? contrasts[key].current.value : value)),
  };
  if (baseline === undefined) return [...earlier, { ...now, isRegraded }];
  const metrics = mapValues(contrasts, (contrast) => contrast?.baseline.value ?? null);
  const promotion = { format: own.format, run: "baseline", at: against.at, baseline, metrics };
  // Once graded again, the baseline is on this run's scale, and not on that of the points around it.
  if (isRegraded) return [...earlier, { ...promotion, isRegraded, ruler: own.ruler }, now];
  const next = earlier.findIndex((point) => point.baseline === baseline);
  return [...earlier.toSpliced(next < 0 ? earlier.length : next, 0, promotion), now];
}
