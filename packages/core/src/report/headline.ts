import { exceeds } from "../common/numbers.ts";
import { plural, quote, quoteList } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";
import type { MovedCase } from "../gate/moved-cases.ts";
import { POWER } from "../gate/thresholds.ts";
import { coverageGate, type GateResult, isPastBound, passRateGate } from "../gate/result.ts";
import type { Run } from "../evidence/run.ts";
import { defaultTolerance } from "../suite/gate-config.ts";
import { figure, figures, nameOf, suiteName } from "./figures.ts";

const NOT_A_REGRESSION = "This is not a regression";
const ON_FRESH_SAMPLES = "confirmed on fresh samples";

/** The outcome in one sentence. */
export function headlineOf(comparison: Comparison): string {
  const { outcome, gates, run } = comparison;
  const name = suiteName(comparison.suite);
  const failed = gates.find(({ status }) => status === "fail");
  if (comparison.stale) return `${name} could not be judged: ${comparison.stale}`;
  if (failed) return `${name} ${failureOf(failed, run)}`;
  if (comparison.cause?.kind === "elsewhere") {
    const fallen = gates.find(({ reason }) => reason === "not-this-change")!;
    return `${name} fell (${gateFigures(fallen)}), but it is not this change: the approved version does no better today`;
  }
  if (outcome === "inconclusive") return `${name} ${doubt(comparison)}`;
  if (outcome === "no-baseline") {
    return `${name} has no baseline, so nothing was compared. Its pass rate is ${figure("passRate", run.metrics.passRate?.value)}`;
  }
  const better = gates.find(({ isBetter }) => isBetter);
  const main = passRateGate(gates)!;
  const isWide = exceeds((main.baseline ?? 0) - (main.current ?? 1), POWER.usefulDrop) && !main.reason;
  const state = better
    ? "got better"
    : isWide
      ? "shows a drop that its wide noise could explain"
      : "is still good";
  const burst = main.reason === "did-not-repeat" ? ", a drop that did not repeat" : "";
  const buts = [
    fallenNote(comparison),
    uncomparedNote(comparison),
    costNote(comparison),
    comparison.isTooNoisy && "the suite is too noisy to gate",
  ].filter(Boolean);
  return `${name} ${state}: ${gateFigures(better ?? (main.baseline === main.current ? gates.find(({ metric }) => metric === "preference") : undefined) ?? main)}${burst}${buts.length > 0 ? `, but ${buts.join(", and ")}` : ""}`;
}

/** The cases that a green check must not pass over in silence. */
export function notableFalls({ moved, gates }: Comparison): MovedCase[] {
  const broken = moved.filter(({ kind }) => kind === "collapsed" || kind === "lost");
  if (broken.length > 0 || !gates.some(({ reason }) => reason === "one-case")) return broken;
  return moved.filter(({ change }) => change < 0).slice(0, 1);
}

function fallenNote(comparison: Comparison): string | false {
  const fallen = notableFalls(comparison);
  const verb = fallen.every(({ kind }) => kind === "collapsed") ? "stopped passing" : "got worse";
  return (
    fallen.length > 0 &&
    `${plural(fallen.length, "case")} ${verb}: ${quoteList(
      fallen.map(({ id }) => id),
      3,
    )}`
  );
}

function costNote({ operations }: Comparison): string | false {
  const { before, after } = operations.find(({ metric }) => metric === "cost") ?? {};
  const isDearer = exceeds(after ?? 0, (1 + defaultTolerance("cost")) * (before ?? 0));
  return isDearer && `a sample costs ${figure("cost", after)}, up from ${figure("cost", before)}`;
}

function uncomparedNote({ cases: { edited, removed, skipped } }: Comparison): string | false {
  const ids = [...edited, ...removed, ...skipped];
  const kinds = Object.entries({ edited, removed, skipped }).flatMap(([kind, those]) =>
    those.length > 0 ? kind : [],
  );
  return (
    ids.length > 0 &&
    `${plural(ids.length, "approved case is", "approved cases are")} no longer compared (${kinds.join(" or ")}: ${quoteList(ids, 3)})`
  );
}

/** Whether infrastructure, not the feature, kept a check from deciding. */
function isOutage({ run, gates }: Comparison): boolean {
  const isWidespread = exceeds(
    1 - (coverageGate(gates)?.current ?? 1),
    run.evidence.config.rules.coverage.maxLost,
  );
  return (
    run.status === "outage" ||
    (isWidespread && run.verdicts.transport > 0 && run.losses[0]?.verdict === "transport")
  );
}

export function gateFigures(gate: GateResult): string {
  return `${nameOf(gate)} ${figures(gate.metric, gate.baseline, gate.current).join(" → ")}`;
}

export function failureOf(gate: GateResult, run: Run): string {
  const { metric, reason, floor, ceiling, bounded } = gate;
  if (isPastBound(gate)) {
    const isUnder = floor !== undefined && (bounded ?? 0) < floor;
    const [value, bound] = figures(metric, bounded, isUnder ? floor : ceiling);
    const evidence = reason === "past-bound" ? `, ${ON_FRESH_SAMPLES}` : "";
    return `is ${isUnder ? "below its floor" : "above its ceiling"}: ${nameOf(gate)} ${value} against ${bound}${evidence}`;
  }
  if (metric === "collapses")
    return `got worse: ${plural(gate.current ?? 0, "case")} stopped passing and ${gate.mended} started to pass, ${evidenceFor(gate)}`;
  const commonest = run.losses.find(({ verdict }) => verdict !== "transport" && verdict !== "unjudged");
  const kind = metric === "unusable" && commonest ? ` (mostly ${commonest.verdict})` : "";
  return `got worse: ${gateFigures(gate)}${kind}, ${evidenceFor(gate)}`;
}

function evidenceFor({ reason }: GateResult): string {
  return reason === "confirmed" ? ON_FRESH_SAMPLES : "far beyond sampling noise";
}

function doubt(comparison: Comparison): string {
  const { run, blockers, coverageProblems, gates } = comparison;
  if (blockers.length > 0) return `cannot be judged until the problem below is mended. ${NOT_A_REGRESSION}`;
  const risen = gates.find(({ reason }) => reason === "confirmed" || reason === "overwhelming");
  if (risen && run.status !== "outage") {
    const loss = run.losses.find(
      ({ verdict }) => verdict === (risen.metric === "errors" ? "transport" : "unjudged"),
    );
    return `could not be judged: ${gateFigures(risen)}, ${evidenceFor(risen)}${loss ? `. Most often: ${quote(loss.reason)}` : ""}`;
  }
  if (isOutage(comparison)) {
    return `could not be judged because of an outage: ${run.why ?? coverageProblems[0] ?? "too many calls failed"}. ${NOT_A_REGRESSION}`;
  }
  if (run.why) return `could not be judged: ${run.why}. ${NOT_A_REGRESSION}`;
  // The change under test may be why cases went missing, so this one is not called harmless.
  if (coverageProblems[0]) return `could not be judged: ${coverageProblems[0]}`;
  const open = gates.find(({ status }) => status === "inconclusive")!;
  if (open.reason === "suspected")
    return `could not be judged: ${gateFigures(open)} may be noise, and no fresh samples could be drawn to tell`;
  const lack = open.reason === "too-few-samples" ? "too few samples" : "nothing to measure";
  return `could not be judged: the gate on ${nameOf(open)} has ${lack}. ${NOT_A_REGRESSION}`;
}

export function skippedHeadline(suite: string): string {
  return `${suiteName(suite)} was skipped: this change touches neither its files nor those under \`watch\``;
}
