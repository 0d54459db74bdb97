/** Reports on calibrating, promoting and moving a baseline. */
import type { Calibration } from "../baseline/calibration.ts";
import type { BaselineChoice } from "../baseline/choose.ts";
import { type Baseline, evidenceOf } from "../baseline/format.ts";
import type { Migration } from "../baseline/migration.ts";
import { type Move, moveBetween } from "../baseline/move.ts";
import type { Noise } from "../baseline/noise.ts";
import type { Acceptance } from "../baseline/acceptance.ts";
import { unique } from "../common/values.ts";
import { fractionOf, percent, plural, quote, quoteList } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { withMetricName } from "../gate/metric-names.ts";
import { POWER } from "../gate/thresholds.ts";
import { isContent } from "../model/verdict.ts";
import { labelsOf } from "../evidence/majority-metrics.ts";
import { allMetrics } from "../evidence/metrics.ts";
import { isOverallPassRate } from "../suite/gate-config.ts";
import { comparisonReport, type Surroundings } from "./comparison-report.ts";
import { bestLine, caseSetChanges, diffBlocks, shiftTable, sideBySide } from "./differences.ts";
import { asSection, type Block, type Limits, list, type Report, table, text } from "./document.ts";
import { caseScore, figure, figures, gap, nameOf, suiteName, tableFigure } from "./figures.ts";
import { auditReport, migrationReport } from "./judge-reports.ts";
import { decorationLine, lossLines, metricsTable, tallyLine } from "./run-report.ts";
import { cacheLine } from "./model-calls.ts";
import { keptLine } from "./reuse-report.ts";

export function calibrationReport(calibration: Calibration): Report {
  const { suite, runs, median, noise, problem } = calibration;
  const last = runs.at(-1)!;
  if (!noise)
    return () => [
      { kind: "title", text: `The calibration did not finish: ${last.why}`, tone: "unsure" },
      ...list([...runs.map((run) => `Run ${run.id}: ${tallyLine(run)}`), ...lossLines(last)]),
      ...text("The samples so far are stored. Continue with `stillgood calibrate --resume`."),
    ];
  if (problem) {
    return () => [
      { kind: "title", text: `${suiteName(suite)} could not be calibrated`, tone: "unsure" },
      ...list([
        ...runs.map((run) => `Run ${run.id}: ${tallyLine(run)}`),
        `It cannot become the baseline: ${problem}`,
      ]),
    ];
  }
  const verdict = noise.tooNoisy ? "is too noisy to gate" : "is calibrated";
  return (limits) => [
    {
      kind: "title",
      text: `${suiteName(suite)} ${verdict}: the median run is ${median}`,
      tone: noise.tooNoisy ? "unsure" : "good",
    },
    ...noiseBlocks(calibration, limits),
  ];
}

function noiseBlocks({ runs, median, noise }: Calibration, limits: Limits): Block[] {
  if (!noise) return [];
  const chosen = runs.find(({ id }) => id === median)!;
  const { samples } = chosen.evidence.config.rules;
  const { unsteady, largestSwing, caseTolerance, passRate, smallestDrop } = noise;
  const swingRow = (one: Noise["unsteady"][number]): string[] => [
    quote(one.id, 60),
    ...one.runs.map(caseScore),
    fractionOf(one.swing, samples),
    percent(one.agreement),
  ];
  return [
    ...table(["Run", "Pass rate", "Samples"], runs, (run) => [
      run.id + (run.id === median ? " (median)" : ""),
      tableFigure("passRate", run.metrics.passRate?.value),
      tallyLine(run),
    ]),
    ...table(
      ["Unsteady case", ...passRate.runs.map((_, index) => `Run ${index + 1}`), "Swing", "Agreement"],
      unsteady,
      swingRow,
      limits.rows,
    ),
    ...list([
      passRate.runs.length < runs.length &&
        "The replay gave every run the same rows, so they count as one run and say nothing about noise.",
      unsteady.length === 0
        ? "No case differs between the runs."
        : `The largest swing of a case is ${fractionOf(largestSwing, samples)}.`,
      // A wider tolerance would only hide the noise that makes such a suite useless.
      unsteady.length > 0 &&
        !noise.tooNoisy &&
        `With \`caseTolerance: ${fractionOf(caseTolerance, samples)}\`, reports would not list such swings under "Cases that moved". That setting never fails a check.`,
      `The highest and lowest pass rates of the runs are ${gap("passRate", passRate.spread)} apart.`,
      `The smallest drop that a check can reliably catch is about ${gap("passRate", smallestDrop)}.`,
      ...warnings(noise),
      ...noise.judged.map(judgedLine),
      ...lossLines(chosen),
      cacheLine(runs),
      decorationLine(runs),
      chosen.undecided.length > 0 &&
        `The median run cannot become the baseline, because these cases neither clearly pass nor fail: ${quoteList(chosen.undecided)}.`,
    ]),
  ];
}

function warnings({ tooNoisy, boundsWithinNoise, isBursty }: Noise): (string | false | undefined)[] {
  const remedies = [
    tooNoisy?.samples && `\`samples: ${tooNoisy.samples}\``,
    tooNoisy?.cases && plural(tooNoisy.cases, "case"),
  ].filter(Boolean);
  return [
    tooNoisy &&
      `**Too noisy to gate:** it would miss a drop of ${gap("passRate", POWER.usefulDrop)}. ${remedies.join(" or ") || "Steadier cases"} would mend it.`,
    ...boundsWithinNoise.map((bound) => {
      const { metric, value, floor, ceiling, isCrossed } = bound;
      const limit = `${floor === undefined ? "ceiling" : "floor"} of ${figure(metric, floor ?? ceiling)}`;
      const state = isCrossed ? "**Already crossed:**" : "**Within the noise:**";
      return `${state} ${nameOf(bound)} is ${figure(metric, value)}, against a ${limit}. A check ${isCrossed ? "will" : "can"} fail on it with nothing changed.`;
    }),
    isBursty &&
      "**The runs differ by more than chance explains.** The results vary in bursts, so expect false alarms in more than 1% of checks.",
  ];
}

function judgedLine({ check, system, judge, sampleMore }: Noise["judged"][number]): string {
  const start = `The score of ${quote(check)} varies by ±${system.toFixed(2)}`;
  if (judge === null)
    return `${start}, from the replies and the judge together. Give the judge \`samples: 3\` to tell the two apart.`;
  const advice = sampleMore
    ? ` To steady it, raise ${sampleMore === "judge" ? "the judge's own" : "the suite's"} \`samples\`.`
    : "";
  return `${start} from the replies and ±${judge.toFixed(2)} from the judge.${advice}`;
}

/** On a change to a branch, given which baseline it was gated against. */
export function changeReport(
  comparison: Comparison,
  { baseline, replaced, note }: BaselineChoice,
  migrations: readonly Migration[],
  { notes = [], howToAccept }: Surroundings = {},
): Report {
  const verdict = comparisonReport(comparison, { notes: note ? [note, ...notes] : notes, howToAccept });
  return replaced && baseline
    ? movedBaselineReport(moveBetween(replaced, baseline, migrations), comparison, verdict)
    : verdict;
}

/** For a change that itself moves the baseline. The move leads: passing against one's own baseline says little. */
function movedBaselineReport(move: Move, comparison: Comparison, verdict: Report): Report {
  const outcome =
    comparison.outcome === "pass"
      ? ""
      : `, and its check is ${comparison.outcome === "fail" ? "failing" : comparison.outcome}`;
  return (limits) => [
    {
      kind: "title",
      text: `This change replaces the baseline of ${suiteName(comparison.suite)}${likeForLike(move)}${outcome}`,
      tone: "unsure",
    },
    ...text(
      move.to.note &&
        `${move.to.acceptedBy ? `Accepted by ${quote(move.to.acceptedBy)}` : "Its note"}: ${quote(move.to.note, 500)}`,
    ),
    ...moveBlocks(move, limits),
    ...text("Against its own new baseline:"),
    ...verdict(limits),
  ];
}

function judgeChangesIn({ changes }: Move): string[] {
  return changes.filter(({ kind }) => kind === "judge").map((one) => one.text);
}

function likeForLike(move: Move): string {
  const main = move.shifts.find(isOverallPassRate);
  if (!main) return "";
  const from = (before: number | null): string => {
    const [then, now] = figures(main.metric, before, main.after);
    return `: ${nameOf(main)} ${then === now ? `stays at ${now}` : `${then} → ${now}`}`;
  };
  if (judgeChangesIn(move).length === 0) return from(main.before);
  return move.rescored === undefined ? ", under a new judge" : `${from(move.rescored)} under the new judge`;
}

function moveBlocks(move: Move, limits: Limits): Block[] {
  const changes = move.changes.filter(({ kind }) => kind !== "judge").map((one) => one.text);
  const judged = judgeChangesIn(move).slice(0, limits.rows);
  // A pull request's own baseline could hold any text here.
  const fallen = (move.to.gaveUp ?? []).map((loss) => quote(withMetricName(loss).replaceAll("`", ""), 300));
  return [
    ...text(
      judged.length > 0 &&
        `**The judge or rubric changed.** ${judged.join(" ")} Below, each baseline is graded by its own judge, so their figures cannot be compared.` +
          (move.rescored === undefined ? "" : ` Like for like${likeForLike(move)}.`),
    ),
    ...text(fallen.length > 0 && `**It is worse than the old baseline:** ${fallen.slice(0, 6).join("; ")}.`),
    ...shiftTable(move.shifts, ["Old baseline", "New baseline"], limits),
    ...sideBySide(move, limits, "No case moved."),
    ...list(
      [
        ...changes,
        ...caseSetChanges(move, ""),
        bestLine("The new baseline", move.to.best),
        !move.to.calibrated && "The new baseline is **uncalibrated**.",
      ],
      limits.rows,
    ),
    ...diffBlocks(move.judgeDiffs, limits),
  ];
}

/** For a baseline that the Action made: all that a reviewer needs. */
export function renewalReport(
  { baseline, calibration, move, audits, migration, kept }: Acceptance,
  introduction: string,
): Report {
  return (limits) => [
    { kind: "title", text: `A ${move ? "new" : "first"} baseline for ${suiteName(baseline.suite)}` },
    ...text(introduction),
    { kind: "verbatim", text: baseline.note ?? "" },
    ...(move ? moveBlocks(move, limits) : pooledMetricsTable(baseline)),
    ...text(lostSamplesLine(baseline)),
    ...text(keptLine(kept)),
    ...(migration ? asSection(migrationReport(migration)(limits)) : []),
    ...(audits.length > 0 ? asSection(auditReport(audits)(limits)) : []),
    ...(calibration
      ? [{ kind: "heading", text: "Noise" } as const, ...noiseBlocks(calibration, limits)]
      : []),
  ];
}

export function promotionReport(baseline: Baseline, title: string, move?: Move): Report {
  return (limits) => [
    { kind: "title", text: title, tone: "good" },
    ...(move ? moveBlocks(move, limits) : pooledMetricsTable(baseline)),
    ...text(lostSamplesLine(baseline)),
    ...text(
      !baseline.calibrated &&
        "It is **uncalibrated**: it rests on fewer than three independent runs, and every report will say so.",
    ),
  ];
}

/** Over all of its runs, as a check will show it. The stored `metrics` are those of the median run alone. */
function pooledMetricsTable(baseline: Baseline): Block[] {
  const { results } = evidenceOf(baseline);
  const cases = baseline.cases.map((entry) => ({ ...labelsOf(entry), results: results.get(entry.id) ?? [] }));
  return metricsTable({ metrics: allMetrics(cases, baseline.setup.rules.minAgreement) });
}

function lostSamplesLine(baseline: Baseline): string | undefined {
  const lost = [...evidenceOf(baseline).results].flatMap(([id, results]) =>
    results.filter((one) => !isContent(one)).map(({ verdict }) => ({ id, verdict })),
  );
  const kinds = [...Map.groupBy(lost, ({ verdict }) => verdict)].map(
    ([verdict, all]) => `${all.length} ${verdict}, in ${quoteList(unique(all.map(({ id }) => id)), 3)}`,
  );
  return lost.length > 0 ? `Some of its samples gave no answer to grade: ${kinds.join("; ")}.` : undefined;
}

export function acceptanceReport({ baseline, move, calibration, samples, kept }: Acceptance): Report {
  const name = suiteName(baseline.suite);
  const title = !move
    ? `${name} has its first baseline`
    : calibration
      ? `Accepted a new baseline for ${name}${likeForLike(move)}`
      : `Added the new cases to the baseline of ${name}`;
  const noise = calibration?.noise;
  return (limits) => [
    ...promotionReport(baseline, title, move)(limits),
    ...list([
      noise &&
        `The smallest drop that a check can reliably catch is about ${gap("passRate", noise.smallestDrop)}.`,
      ...(noise ? warnings(noise) : []),
      calibration && cacheLine(calibration.runs),
      calibration && decorationLine(calibration.runs),
      keptLine(kept),
      `It drew ${plural(samples, "new sample")}.`,
    ]),
  ];
}
