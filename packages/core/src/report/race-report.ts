import { dollars, quote, quoteList } from "../common/words.ts";
import type { RacedVariant, RaceResult, VariantVerdict } from "../experiments/race.ts";
import { list, type Report, text } from "./document.ts";
import { figure, gap, intervalText, nameOf, suiteName, tableFigure } from "./figures.ts";
import { spentLine } from "./run-report.ts";

const VERDICT_WORDS: Record<VariantVerdict, string> = {
  better: "✅ better",
  "as-good": "✅ as good",
  worse: "❌ worse",
  unclear: "⚠️ unclear",
};

export function raceReport(result: RaceResult, isListed: (name: string) => boolean = () => true): Report {
  const { against, variants, cheapest, margin } = result;
  const winner = variants.find(({ name }) => name === cheapest);
  const reference = against.isBaseline ? "the baseline" : "the suite as it stands";
  const operations = ({ costUsd, latencyMs }: Pick<RacedVariant, "costUsd" | "latencyMs">): string[] => [
    dollars(costUsd && 1000 * costUsd),
    figure("latency", latencyMs),
  ];
  const rows = [
    [reference, "–", tableFigure("passRate", against.passRate), ...operations(against), "–"],
    ...variants.map((one) => [
      quote(one.name, 60),
      VERDICT_WORDS[one.verdict],
      tableFigure("passRate", one.passRate) + intervalText({ metric: "passRate", interval: one.interval }),
      ...operations(one),
      differingCases(one),
    ]),
  ];
  const isDearer =
    winner && winner.costUsd !== null && against.costUsd !== null && winner.costUsd >= against.costUsd;
  return () => [
    {
      kind: "title",
      text: `${suiteName(result.suite)}: ${raceHeadline(result)}`,
      tone: winner ? "good" : "unsure",
    },
    {
      kind: "table",
      head: ["Variant", "Result", "Pass rate", "Cost per 1,000 calls", "Latency", "Cases that differ"],
      rows,
      groups: [undefined, ...variants.map(({ name }) => name)],
    },
    ...list([
      `"As good" means no more than ${gap("passRate", margin)} below ${reference}, with unusable replies counted as wrong, and no gate failing.`,
      ...variants.map(reasonOf),
      isDearer && `${quote(winner.name)} is no cheaper than ${reference}.`,
    ]),
    ...text(spentLine("call", result)),
    ...text(
      winner &&
        `To adopt it, ${isListed(winner.name) ? `move the settings under ${quote(`variants.${winner.name}`)} to the top level of the suite` : `set ${quote(`model: ${winner.name}`)} in the suite's target`}. Then run \`stillgood accept --note "why"\`.`,
    ),
  ];
}

function raceHeadline({ cheapest, variants }: RaceResult): string {
  if (cheapest !== null)
    return `the cheapest variant that is still good is ${quote(cheapest)}, confirmed on fresh samples`;
  const good = variants.filter(({ verdict }) => verdict === "as-good" || verdict === "better");
  return good.length > 0
    ? `${quoteList(good.map(({ name }) => name))} ${good.length === 1 ? "is" : "are"} still good, at an unknown cost. Give each target a \`price\``
    : variants.some(({ problem }) => problem)
      ? "the race was cut short before any variant was shown to be as good"
      : "no variant was shown to be as good";
}

function differingCases({ cases }: RacedVariant): string {
  const parts = [
    cases.worse.length > 0 && `🔻 ${quoteList(cases.worse, 3)}`,
    cases.better.length > 0 && `🔼 ${quoteList(cases.better, 3)}`,
  ];
  return parts.filter(Boolean).join(" ") || "none";
}

function reasonOf({
  name,
  verdict,
  gate,
  problem,
  isConfirmed: confirmed,
}: RacedVariant): string | undefined {
  if (problem) return `${quote(name)} could not be sampled to the end: ${problem.replace(/\.$/, "")}.`;
  if (verdict === "worse" && gate) return `${quote(name)} fails the gate on ${nameOf(gate)}.`;
  if (verdict !== "unclear") return undefined;
  if (gate?.metric === "coverage") return `${quote(name)} lost too many samples to errors.`;
  return confirmed === false
    ? `${quote(name)} looked as good at first, but not on fresh samples.`
    : `${quote(name)} is too near the margin for these cases to tell. Add cases, or widen \`--margin\`.`;
}
