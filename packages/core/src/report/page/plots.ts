import { plural } from "../../common/words.ts";
import { tableFigure } from "../figures.ts";
import { escapeHtml, sentenceHtml } from "../html.ts";
import { breaksIn, type Trend, trendsOf } from "../trends.ts";
import type { PlotPoint } from "./trend-points.ts";

const PLOT = { width: 340, height: 120, left: 76, right: 10, top: 10, bottom: 22 };
const NEW_CHECKS = "checks change";
const MOST_POINTS = 365;
const KEY =
  '<p class="faint"><span class="promotion">┊ promotion</span> <span class="judge">┃ change of judge or checks</span> <span class="own">○ this run</span></p>';

/** `run` is the one that the page is about. */
export function trendPlots(history: readonly PlotPoint[], run: string): string {
  if (history.length < 2) return "";
  const points = history.slice(-MOST_POINTS);
  const breaks = breaksIn(history)
    .map((kinds, index) => (history[index]!.isRegraded ? [...kinds, NEW_CHECKS] : kinds))
    .slice(-MOST_POINTS);
  const plots = (trends: readonly Trend[]): string =>
    trends.length > 0
      ? `<div class="plots">${trends.map((trend) => plot(trend, points, breaks, run)).join("")}</div>`
      : "";
  const isFlat = ({ metric, values }: Trend): boolean =>
    new Set(values.flatMap((value) => (value === null ? [] : tableFigure(metric, value)))).size === 1;
  const groups = Object.entries(trendsOf(points));
  const moving = groups.map(([title, trends]) => {
    const html = plots(trends.filter((trend) => !isFlat(trend)));
    return html && `<h3>${title}</h3>${html}`;
  });
  const flat = groups.flatMap(([, trends]) => trends.filter(isFlat));
  const folded = `<details><summary>${plural(flat.length, "figure")} that never moved</summary>${plots(flat)}</details>`;
  return `<h2>Over time</h2>${KEY}${moving.join("")}${flat.length > 0 ? folded : ""}`;
}

function plot(
  { name, metric, values }: Trend,
  points: readonly PlotPoint[],
  breaks: string[][],
  run: string,
): string {
  const { width, height, left, right, top, bottom } = PLOT;
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const x = (index: number): string =>
    (left + ((width - left - right) * index) / (values.length - 1)).toFixed(1);
  const y = (value: number): string =>
    (top + (height - top - bottom) * (high > low ? (high - value) / (high - low) : 0.5)).toFixed(1);
  const day = (index: number): string => escapeHtml(points.at(index)?.at.slice(0, 10) ?? "");

  // Scores by two judges, or by two sets of checks, are on different scales, so no line joins them.
  const isJoined = (index: number): boolean => {
    const last = values.findLastIndex((value, at) => at < index && value !== null);
    return (
      last >= 0 &&
      !breaks
        .slice(last + 1, index + 1)
        .flat()
        .some((kind) => kind !== "promotion")
    );
  };
  const path = values
    .map((value, index) => (value === null ? "" : `${isJoined(index) ? "L" : "M"}${x(index)} ${y(value)}`))
    .join("");
  const dots = values.map((value, index) =>
    value === null
      ? ""
      : `<circle cx="${x(index)}" cy="${y(value)}" ${points[index]!.run === run ? 'r="4" class="own"' : 'r="2.5"'}><title>${day(index)}: ${tableFigure(metric, value)}</title></circle>`,
  );
  const marks = breaks.flatMap((kinds, index) =>
    kinds.map(
      (kind) =>
        `<path class="${kind}" d="M${x(index - 0.5)} ${top - 4}V${height - bottom + 4}"><title>${kind}</title></path>`,
    ),
  );
  const ticks = [...new Set([low, high])].map(
    (value) =>
      `<text x="${left - 8}" y="${y(value)}" dy="4" text-anchor="end">${tableFigure(metric, value)}</text>`,
  );
  const days = `<text x="${left}" y="${height - 3}">${day(0)}</text><text x="${width - right}" y="${height - 3}" text-anchor="end">${day(-1)}</text>`;
  return `<figure><figcaption>${sentenceHtml(name)}</figcaption><svg viewBox="0 0 ${width} ${height}" role="img">${marks.join("")}<path class="line" d="${path}"/>${dots.join("")}${ticks.join("")}${days}</svg></figure>`;
}
