/** The table of gates. Those that need a reader's attention stand in the open, and the others are folded away. */
import { plural } from "../common/words.ts";
import type { GateResult, Outcome, Reason, Status } from "../gate/result.ts";
import { isShownOnlyWhenOpen } from "../suite/gate-config.ts";
import { type Block, collapsible, type Limits, table } from "./document.ts";
import { acrossCasesText, change, figure, gap, intervalText, nameOf, tableFigure } from "./figures.ts";

const STATUSES: Record<Status, string> = {
  pass: "✅ pass",
  fail: "❌ fail",
  inconclusive: "⚠️ inconclusive",
};
const REASONS: Partial<Record<Reason, string>> = {
  suspected: "unconfirmed",
  "too-few-samples": "too few samples",
  "nothing-to-measure": "nothing to measure",
  withheld: "not compared",
  "one-case": "one case",
  churn: "some fell, some rose",
  "not-this-change": "not this change",
};
/** Past this many rows, a table that is not red folds away its families too. */
const SHORT_TABLE = 7;
/** When many families fail, the worst few say as much as all of them, and leave room for the diff. */
const WORST_FAMILIES = 3;

export function shownGates(gates: readonly GateResult[]): GateResult[] {
  return gates.filter(
    (gate) => gate.current !== null && (gate.status !== "pass" || gate.reason || !isShownOnlyWhenOpen(gate)),
  );
}

/** What the page's address calls the cases behind a gate. */
export function groupKeyOf({ metric, check, family }: GateResult): string {
  return `${metric}${check ? ` of ${check}` : ""}${family ? ` in ${family}` : ""}`;
}

export function gateTables(
  gates: readonly GateResult[],
  outcome: Outcome,
  { rows }: Limits,
): Record<"open" | "folded", Block[]> {
  const shown = shownGates(gates);
  const isFolded = ({ status, family, reason, isBetter }: GateResult): boolean =>
    status === "pass" &&
    (outcome === "fail" || (shown.length > SHORT_TABLE && family !== null && !reason && !isBetter));
  const [folded, open] = [shown.filter(isFolded), shown.filter((gate) => !isFolded(gate))];
  const rank = ({ status }: GateResult): number => ["fail", "inconclusive", "pass"].indexOf(status);
  const tableOf = (those: readonly GateResult[]): Block[] =>
    table(["Gate", "Baseline", "Now", "Change", "Noise", "Status"], those, gateRow, rows, groupKeyOf);
  const size = ({ baseline, current }: GateResult): number => Math.abs((baseline ?? 0) - (current ?? 0));
  const families = open.filter(({ status, family }) => status === "fail" && family !== null);
  const milder =
    open.length > SHORT_TABLE ? families.sort((a, b) => size(b) - size(a)).slice(WORST_FAMILIES) : [];
  return {
    open: [
      ...tableOf(open.filter((gate) => !milder.includes(gate)).sort((a, b) => rank(a) - rank(b))),
      ...collapsible(
        plural(milder.length, "more gate on a family fails", "more gates on families fail"),
        tableOf(milder),
      ),
    ],
    folded: collapsible(plural(folded.length, "other gate passes", "other gates pass"), tableOf(folded)),
  };
}

function gateRow(gate: GateResult): string[] {
  const { metric, baseline, current, counts, floor, ceiling, noise, status, reason } = gate;
  const bounds = [
    floor !== undefined && `floor ${figure(metric, floor)}`,
    ceiling !== undefined && `ceiling ${figure(metric, ceiling)}`,
  ].filter(Boolean);
  const why = reason && REASONS[reason];
  return [
    nameOf(gate) + (bounds.length > 0 ? ` (${bounds.join(", ")})` : ""),
    tableFigure(metric, baseline, counts?.baseline),
    tableFigure(metric, current, counts?.current) +
      intervalText(gate) +
      (crossedApart(gate) ? `; ${figure(metric, gate.bounded)} over all cases` : ""),
    change(metric, baseline, current) + acrossCasesText(gate),
    noise === undefined ? "–" : `±${gap(metric, noise)}`,
    STATUSES[status] + (why ? `: ${why}` : gate.isBetter ? ": better" : ""),
  ];
}

/** A bound covers new cases too, so it may be crossed by another figure than the one compared. */
export function crossedApart({ reason, metric, bounded, current }: GateResult): boolean {
  return Boolean(reason?.startsWith("past-bound")) && figure(metric, bounded) !== figure(metric, current);
}
