import { dollars, plural, quote, quoteList, whole } from "../common/words.ts";
import type { AblatedLine, Ablation, AblationPlan } from "../experiments/ablation.ts";
import { type Report, table, text } from "./document.ts";
import { gap, suiteName } from "./figures.ts";
import { spentLine } from "./run-report.ts";

const STATUSES: Record<AblatedLine["status"], string> = {
  guarded: "✅ guarded",
  unguarded: "❌ unguarded",
  undecided: "⚠️ undecided",
};

export function ablationPlanLine({ lines, calls, costUsd }: AblationPlan): string {
  return `Taking out ${plural(lines, "line")} makes about ${plural(calls, "call")}, and ${costUsd === null ? "their cost is not known" : `costs about ${dollars(costUsd)}`}.`;
}

export function ablationReport({ suite, lines, calls, costUsd }: Ablation): Report {
  const unguarded = lines.filter(({ status }) => status === "unguarded");
  const undecided = lines.filter(({ status }) => status === "undecided").length;
  const title =
    lines.length === 0
      ? "has no new prompt line to try"
      : `has ${whole(unguarded.length)} of ${plural(lines.length, "line")} that no case depends on${undecided > 0 ? `, and ${whole(undecided)} that could not be judged` : ""}`;
  return () => [
    {
      kind: "title",
      text: `${suiteName(suite)} ${title}`,
      tone: lines.every(({ status }) => status === "guarded") ? "good" : "unsure",
    },
    ...table(["Line", "Text", "Status", "Evidence"], lines, (one) => [
      quote(`${one.file}:${one.line}`),
      quote(one.text, 60),
      STATUSES[one.status],
      evidenceOfLine(one),
    ]),
    ...text(
      unguarded.length > 0 &&
        "An unguarded line could be deleted without failing any check. Add a case that needs it, or delete it.",
    ),
    ...text(lines.length === 0 ? "To try every line, add `--all`." : spentLine("call", { calls, costUsd })),
  ];
}

function evidenceOfLine({ status, cases = [], smallestDrop = 0, why = "", isHarmful }: AblatedLine): string {
  if (isHarmful) return "cases did better without it";
  if (status === "unguarded")
    return `a broken case or a drop of ${gap("passRate", smallestDrop)} would have shown`;
  return status === "undecided"
    ? why
    : cases.length > 0
      ? `needed by ${quoteList(cases, 3)}`
      : "many cases did a little worse";
}
