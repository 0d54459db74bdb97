/** Quality and operations are separate trends: an outage or a truncation is no wrong answer. */
import { count } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import { plural, quote } from "../common/words.ts";
import type { HistoryPoint } from "../evidence/history.ts";
import { type Block, type Report, table, text } from "./document.ts";
import { type Named, namedBy, nameOf, suiteName, tableFigure } from "./figures.ts";
import { type MonthlySpend, type Paid, spendByMonth, totalPaid } from "../evidence/spend-record.ts";
import { spentLine } from "./run-report.ts";

const OPERATIONS = ["truncated", "refused", "malformed", "transport", "unjudged", "latency", "cost"];
const BARS = "▁▂▃▄▅▆▇█";
const MOST_POINTS = 40;

export interface Trend extends Named {
  name: string;
  values: (number | null)[];
}

export function trendsOf(points: readonly HistoryPoint[]): Record<"Quality" | "Operations", Trend[]> {
  const trend = (key: string): Trend[] => {
    const values = points.map(({ metrics }) => metrics[key] ?? null);
    const named = namedBy(key);
    return values.some((value) => value !== null) ? [{ ...named, name: nameOf(named), values }] : [];
  };
  const keys = unique(points.flatMap(({ metrics }) => Object.keys(metrics)));
  const quality = keys.filter((key) => ![...OPERATIONS, "unusable", "errors", "score"].includes(key));
  return { Quality: quality.flatMap(trend), Operations: OPERATIONS.flatMap(trend) };
}

/** What happened between each point and the one before it. */
export function breaksIn(points: readonly HistoryPoint[]): string[][] {
  let judged: HistoryPoint | undefined;
  return points.map((point, index) => {
    // Each format hashes the judges in its own way.
    const isNewJudge =
      point.ruler !== undefined &&
      judged !== undefined &&
      judged.format === point.format &&
      point.ruler !== judged.ruler;
    const isPromoted =
      index > 0 && point.baseline !== undefined && point.baseline !== points[index - 1]?.baseline;
    if (point.ruler !== undefined) judged = point;
    return [...(isPromoted ? ["promotion"] : []), ...(isNewJudge ? ["judge change"] : [])];
  });
}

function spendTable(spend: readonly MonthlySpend[], rows: number): Block[] {
  const cell = (paid: Paid): string => (paid.calls > 0 ? spentLine("call", paid) : "–");
  return table(
    ["Spent in", "Nightly checks", "Commands run here", "Together"],
    spend,
    ({ month, nightly, here }) => [month, ...[nightly, here, totalPaid([nightly, here])].map(cell)],
    rows,
  );
}

export function historyReport(
  suite: string,
  all: readonly HistoryPoint[],
  spend: readonly MonthlySpend[] = spendByMonth(all, []),
): Report {
  const points = all.slice(-MOST_POINTS);
  const breaks = breaksIn(all).slice(-MOST_POINTS);
  const others = count(all, ({ mayStopEarly }) => mayStopEarly);
  const trendRow = ({ name, metric, values }: Trend): string[] => {
    const known = values.filter((value) => value !== null);
    const [low, high] = [Math.min(...known), Math.max(...known)];
    const bars = values.map((value, index) => {
      const bar =
        value === null
          ? "·"
          : BARS[high > low ? Math.round(((value - low) / (high - low)) * (BARS.length - 1)) : 0];
      return `${breaks[index]?.includes("judge change") ? "┃" : ""}${bar}`;
    });
    return [name, bars.join(""), ...[low, high, known.at(-1)].map((value) => tableFigure(metric, value))];
  };
  const pointRow = ([{ at, commit, outcome, metrics }, marks]: readonly [
    HistoryPoint,
    string[],
  ]): string[] => [
    at.slice(0, 16).replace("T", " "),
    commit ? quote(commit.slice(0, 7)) : "–",
    tableFigure("passRate", metrics.passRate),
    outcome ?? "–",
    marks.map((mark) => `after a ${mark}`).join(", "),
  ];
  return ({ rows }) => [
    {
      kind: "title",
      text: `${suiteName(suite)}: ${plural(all.length - others, "full run")}${others > 0 ? `, and ${plural(others, "other night")}` : ""}`,
    },
    ...text(
      all.length === 0 &&
        "Only full runs are recorded here. To get the nightly ones, run `git fetch origin stillgood-history`.",
    ),
    ...Object.entries(trendsOf(points)).flatMap(([title, trends]): Block[] =>
      table([title, "Trend", "Low", "High", "Latest"], trends, trendRow),
    ),
    ...table(
      ["When (UTC)", "Commit", "Pass rate", "Outcome", ""],
      points.map((point, index) => [point, breaks[index]!] as const).reverse(),
      pointRow,
      rows,
    ),
    ...spendTable(spend, rows),
  ];
}
