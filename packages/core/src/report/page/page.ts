/** One self-contained HTML page about a run. */
import { mapStrings } from "../../common/values.ts";
import { plural, quote } from "../../common/words.ts";
import type { Comparison } from "../../comparison/comparison.ts";
import { slippedCases } from "../../comparison/slipped-cases.ts";
import { isInBaseline, type Pair } from "../../gate/pairs.ts";
import type { GateResult } from "../../gate/result.ts";
import { isContent } from "../../model/verdict.ts";
import type { HistoryPoint } from "../../evidence/history.ts";
import type { Run } from "../../evidence/run.ts";
import type { Suite } from "../../suite/suite.ts";
import { comparisonReport, shownAsMoved } from "../comparison-report.ts";
import { type Block, text } from "../document.ts";
import { commitPhrase, nameOf } from "../figures.ts";
import { groupKeyOf, shownGates } from "../gate-table.ts";
import { pageCasesOf } from "./cases.ts";
import { ConfusionMatrix } from "./confusion.ts";
import type { CaseGroup } from "./data.ts";
import { framed, PAGE_LIMITS } from "./frame.ts";
import { OutputsToLabel } from "./labelling.ts";
import { trendPlots } from "./plots.ts";
import { historyUpTo } from "./trend-points.ts";

export async function toPage(
  suite: Suite,
  comparison: Comparison,
  history: readonly HistoryPoint[] = [],
): Promise<string> {
  const evidence = comparison.evidence();
  const { sides, pairs, redact, redactShown = redact } = evidence;
  const moved = shownAsMoved(comparison).map(({ id, change, before, now }) => {
    const isBetter = change > 0;
    return [id, { isWorse: !isBetter, isBetter, scores: [before, now] }] as const;
  });
  const matrix = new ConfusionMatrix(suite, pairs);
  const toLabel = new OutputsToLabel(suite, redact);
  const cases = await pageCasesOf(suite, evidence, new Map(moved), (sample, side) => {
    toLabel.add(sample);
    if (side === sides.at(-1)) matrix.add(sample);
  });

  const confusion = matrix.draw(pairs);
  const gates = shownGates(comparison.gates).map((gate) => [
    groupKeyOf(gate),
    casesBehind(gate, comparison, pairs),
  ]);
  const [title, ...rest] = mapStrings(comparisonReport(comparison)(PAGE_LIMITS), redactShown) as Block[];
  return framed({
    title: `${suite.name}: ${comparison.outcome}`,
    summary: [title!, ...text(runLine(comparison.run, suite)), ...rest],
    below: confusion.html + trendPlots(historyUpTo(comparison, history), comparison.run.id),
    data: {
      ...cases,
      groups: { ...(Object.fromEntries(gates) as Record<string, CaseGroup>), ...confusion.groups },
      labelling: toLabel.chosen(comparison.run.id),
    },
  });
}

function runLine({ id, calls, header }: Run, { cases }: Suite): string {
  const when = quote(`${header.createdAt.slice(0, 16).replace("T", " ")} UTC`);
  const isSampled = calls > 0 || header.kind !== "check";
  return `${isSampled ? `Run ${quote(id)} of` : "Nothing was sampled in this check of"} ${when}${commitPhrase(header)}. The suite has ${plural(cases.length, "case")}.`;
}

/** The cases that count against a gate, the worst first. Where there are none, it is all of its cases. */
function casesBehind(gate: GateResult, { moved }: Comparison, pairs: readonly Pair[]): CaseGroup {
  const members = pairs.filter(({ family }) => gate.family === null || family === gate.family);
  const groupOf = (title: string, cases: readonly { id: string }[]): CaseGroup | undefined =>
    cases.length > 0 ? { title, ids: cases.map(({ id }) => id) } : undefined;
  const isCompared = pairs.some(isInBaseline);
  const isUncovered = (pair: Pair): boolean =>
    pair.now.length === 0 || !pair.now.every(isContent) || (isCompared && !isInBaseline(pair));
  const against =
    gate.metric === "coverage"
      ? groupOf("Cases that lost samples, or were not compared", members.filter(isUncovered))
      : gate.metric === "collapses"
        ? groupOf(
            "Cases that stopped passing",
            moved.filter(({ kind }) => kind === "collapsed"),
          )
        : groupOf(`Cases that got worse by ${nameOf(gate)}`, slippedCases(pairs, gate));
  return against ?? { title: `Cases under the gate on ${nameOf(gate)}`, ids: members.map(({ id }) => id) };
}
