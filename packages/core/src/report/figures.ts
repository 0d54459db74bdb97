/** The names and numbers of metrics, as every report writes them. */
import { dollars, percent, quote, whole } from "../common/words.ts";
import type { CaseScore } from "../gate/moved-cases.ts";
import { metricName } from "../gate/metric-names.ts";
import type { GateResult } from "../gate/result.ts";
import type { Measure } from "../evidence/majority-metrics.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import type { Metric } from "../suite/gate-config.ts";

export interface Named {
  metric: GateResult["metric"];
  family?: string | null;
  check?: string;
}

export function nameOf({ metric, family, check }: Named): string {
  return `${metricName(metric)}${check ? ` of ${quote(check)}` : ""}${family ? ` in ${quote(family)}` : ""}`;
}

/** The gate behind a key of a run's `metrics`, such as `score.polite`. */
export function namedBy(key: string): Named {
  return key.startsWith("score.")
    ? { metric: "score", check: key.slice("score.".length) }
    : { metric: key as Metric };
}

/** Plain where nothing in it could be taken for markup or a reference. */
export function suiteName(name: string): string {
  return /^(?!gh-\d|[0-9a-f]{7,}$)\p{L}[\p{L}\p{N} -]*$/iu.test(name) ? name : quote(name);
}

function unitOf(metric: Named["metric"]): string {
  if (metric === "collapses") return "cases";
  return metric in METRIC_RULES ? METRIC_RULES[metric as Metric].unit : "share";
}

export function figure(metric: Named["metric"], value: number | null | undefined, digits = 0): string {
  if (value === null || value === undefined) return "–";
  const unit = unitOf(metric);
  if (unit === "cases") return whole(value);
  if (unit === "usd") return dollars(value);
  if (unit === "ms") return `${whole(value)} ms`;
  return unit === "score" ? value.toFixed(2 + digits) : percent(value, digits);
}

/** Two values, with as many digits as it takes to tell them apart. */
export function figures(
  metric: Named["metric"],
  a: number | null | undefined,
  b: number | null | undefined,
): [string, string] {
  const digits = [0, 1, 2].find((count) => figure(metric, a, count) !== figure(metric, b, count)) ?? 0;
  return [figure(metric, a, digits), figure(metric, b, digits)];
}

export function tableFigure(
  metric: Named["metric"],
  value: number | null | undefined,
  counts?: Measure,
): string {
  const digits = unitOf(metric) === "share" ? 1 : 0;
  const isCounted = counts?.of !== undefined && value !== null;
  return (
    figure(metric, value, digits).replace(".0%", "%") + (isCounted ? ` (${counts.count}/${counts.of})` : "")
  );
}

/** The size of a difference. Between shares it is in points. */
export function gap(metric: Named["metric"], size: number): string {
  return unitOf(metric) === "share" ? `${(size * 100).toFixed(1)} pts` : figure(metric, size);
}

export function change(metric: Named["metric"], before: number | null, after: number | null): string {
  if (before === null || after === null) return "–";
  const size = gap(metric, Math.abs(after - before));
  return size === gap(metric, 0) ? "0" : `${after > before ? "+" : "−"}${size}`;
}

export function caseScore({ ok, content, score, lost, lostTo }: CaseScore): string {
  if (content === 0) return lostTo ?? "–";
  if (lost) return `${ok}/${content}, ${lost} lost`;
  return score === undefined ? `${ok}/${content}` : score.toFixed(2);
}

export function intervalText({ metric, interval }: Pick<GateResult, "metric" | "interval">): string {
  const [low, high] = figures(metric, interval?.[0], interval?.[1]);
  return low === high ? "" : ` (${low.replace("%", "")}–${high})`;
}

export function acrossCasesText({ metric, changeAcrossCases }: GateResult): string {
  const [low, high] = (changeAcrossCases ?? []).map((end) => change(metric, 0, end));
  return low === undefined || low === high
    ? ""
    : ` (${low.replace(" pts", "")} to ${high!.replace(" pts", "")})`;
}

/** To follow the name of a run. */
export function commitPhrase({ commit, dirty }: { commit?: string; dirty?: boolean }): string {
  return commit ? `, at commit ${quote(commit.slice(0, 7))}${dirty ? " with uncommitted changes" : ""}` : "";
}
