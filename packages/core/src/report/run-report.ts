import { sum } from "../common/numbers.ts";
import { dollars, plural, quote, quoteList, whole } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { VERDICTS } from "../model/verdict.ts";
import type { Run } from "../evidence/run.ts";
import type { Spending } from "../evidence/tally.ts";
import { type Block, list, type Report, table, text } from "./document.ts";
import { namedBy, nameOf, suiteName, tableFigure } from "./figures.ts";
import { cacheLine } from "./model-calls.ts";
import type { Paid } from "../evidence/spend-record.ts";

export function runReport(run: Run): Report {
  const { suite, shard } = run.header;
  const part = shard ? `, shard ${shard.index}/${shard.of}` : "";
  return () => [
    {
      kind: "title",
      text: `${suiteName(suite)}: run ${run.id}${part}`,
      tone: run.why ? "unsure" : undefined,
    },
    ...text(
      run.why &&
        `The run did not finish: ${run.why}. The samples so far are stored. Continue with \`stillgood run --resume\`.`,
    ),
    ...metricsTable(run),
    ...list([
      run.failing.length > 0 &&
        `Failing: ${quoteList(run.failing, 20)}. To run them again and see their replies, use \`stillgood run --failing\`.`,
      ...lossLines(run),
      cacheLine([run]),
      decorationLine([run]),
      run.undecided.length > 0 &&
        `Undecided (neither clearly passing nor failing): ${quoteList(run.undecided)}.`,
    ]),
    ...text(tallyLine(run)),
  ];
}

export function metricsTable({ metrics }: Pick<Run, "metrics">): Block[] {
  const isLoss = (key: string): boolean =>
    ["malformed", "refused", "truncated", "errors", "unjudged"].includes(key);
  const rows = Object.entries(metrics).filter(
    ([key, { value }]) => value !== null && key !== "score" && !(isLoss(key) && value === 0),
  );
  return table(["Metric", "Value"], rows, ([key, measure]) => [
    nameOf(namedBy(key)),
    tableFigure(namedBy(key).metric, measure.value, measure),
  ]);
}

/** Why samples were lost, the commonest reason of each kind. */
export function lossLines({ losses, verdicts }: Run): string[] {
  return losses.map(({ verdict, reason, case: id }) => {
    const advice = verdict === "truncated" ? " Raise `maxTokens`, or ask for a shorter reply." : "";
    const fate =
      verdict === "transport" ? "lost in transport (an outage, or the target's own error)" : verdict;
    const how =
      verdicts[verdict] > 0
        ? `${plural(verdicts[verdict], "sample")} ${fate}`
        : verdict === "transport"
          ? "Some calls failed and were tried again"
          : "A check gave no result on some wrong replies";
    return `${how}, as in ${quote(id, 60)}${reason && `: ${quote(reason, 240)}`}.${advice}`;
  });
}

export function decorationLine(runs: readonly Run[]): string | false {
  const replies = sum(runs.map(({ decorated = 0 }) => decorated));
  return (
    replies > 0 &&
    `${plural(replies, "reply is", "replies are")} wrong only because of formatting, such as bold type or a full stop. If your app does not mind that, give the \`equals\` check \`loose: true\`.`
  );
}

export function tallyLine(
  run: Run,
  { verdicts, rescoringUsage: rescoring }: Pick<Comparison, "verdicts" | "rescoringUsage"> = run,
): string {
  const { calls, usage, judgeUsage } = run;
  const counts = VERDICTS.filter((verdict) => verdicts[verdict] || verdict === "ok").map(
    (verdict) => `${whole(verdicts[verdict] ?? 0)} ${verdict}`,
  );
  return [
    run.hasReused && run.evidence.results.size === 0 ? "no samples" : counts.join(", "),
    spentLine("call", { calls, costUsd: calls === 0 ? 0 : usage.costUsd }),
    judgeUsage && spentLine("judge call", judgeUsage),
    rescoring && rescoringLine(rescoring),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function rescoringLine(spent: Spending): string {
  return `grading stored replies again took ${spentLine("judge call", spent)}`;
}

/** The last line of a result that has no tally of its own. */
export function costSentence(paid: Paid): string | false {
  if (paid.calls === 0) return false;
  return `This took ${plural(paid.calls, "call")}${paid.costUsd === null ? ", at an unknown price" : ` and cost ${dollars(paid.costUsd)}`}.`;
}

export function spentLine(unit: string, { calls, costUsd }: Pick<Spending, "calls" | "costUsd">): string {
  return `${plural(calls, unit)}, ${costUsd === null ? "cost " : ""}${dollars(costUsd)}`;
}
