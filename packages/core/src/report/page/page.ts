/** One self-contained HTML page about a run. */
import { createHash } from "node:crypto";
import { count } from "../../common/numbers.ts";
import { append, asText, groupBy, unique } from "../../common/values.ts";
import { clip, percent, quote } from "../../common/words.ts";
import type { Comparison } from "../../comparison/comparison.ts";
import { plainText } from "../../model/text.ts";
import { isContent, VERDICTS } from "../../model/verdict.ts";
import { caseResultOf } from "../../run/case-result.ts";
import type { HistoryPoint } from "../../run/history.ts";
import type { Sample } from "../../run/records.ts";
import type { Suite } from "../../suite/suite.ts";
import { rawText } from "../case-report.ts";
import { comparisonReport } from "../comparison-report.ts";
import { type Block, type Limits, table } from "../document.ts";
import { escapeHtml, toHtml } from "../html.ts";
import { GRID_SCRIPT } from "./grid-script.ts";
import { trendPlots } from "./plots.ts";
import { STYLE } from "./style.ts";

const LIMITS: Limits = { examples: 10, replyLength: 2000, rows: 100, diffLines: 3000, diffs: 100 };
/** Characters of reply text in the whole page. Past this a browser struggles, so replies are cut shorter. */
const TEXT_BUDGET = 24_000_000;
const MOST_LABELS = 12;

/** Short keys and shared texts keep the page small at 100,000 samples. */
interface GridCase {
  id: string;
  family?: string;
  input: string;
  moved?: string;
  agreement?: string;
  /** Each: the verdict's position, then the positions of its reply and its notes among the texts. */
  samples: [number, number, number][];
}

export async function toPage(
  suite: Suite,
  comparison: Comparison,
  history: readonly HistoryPoint[] = [],
): Promise<string> {
  const { cases, texts, answers } = await gridOf(suite, comparison);
  const data = JSON.stringify({ verdicts: VERDICTS, cases, texts }).replaceAll("<", "\\u003c");
  const scriptHash = createHash("sha256").update(GRID_SCRIPT).digest("base64");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${escapeHtml(`${suite.name}: ${comparison.outcome}`)}</title>
<style>${STYLE}</style>
<main>
${toHtml([...comparisonReport(comparison)(LIMITS), ...confusionMatrix(suite, answers)])}
${trendPlots(history)}
<h2>Cases and their samples</h2>
<div class="filters">
  <input id="search" type="search" placeholder="Filter by id or input" aria-label="Filter by id or input">
  <select id="verdict" aria-label="Verdict"><option value="">Any verdict</option><option value="moved">Moved</option></select>
  <select id="family" aria-label="Family"><option value="">Any family</option></select>
  <span id="count"></span>
</div>
<p id="legend"></p>
<div id="grid"></div>
<button id="more">Show more</button>
</main>
<script type="application/json" id="data">${data}</script>
<script>${GRID_SCRIPT}</script>
</html>
`;
}

async function gridOf(
  suite: Suite,
  { run, moved }: Comparison,
): Promise<{ cases: GridCase[]; texts: string[]; answers: Map<string, string[]> }> {
  const total = Object.values(run.verdicts).reduce((a, b) => a + b);
  const room = Math.max(120, Math.floor(TEXT_BUDGET / (total + suite.cases.length) / 2));
  const positions = new Map<string, number>();
  const positionOf = (text: string): number => {
    // A copy, because a slice would keep the whole of a long reply in memory.
    const short =
      text.length > room
        ? structuredClone(`${clip(text, room)}\n(cut here; \`stillgood show\` has all of it)`)
        : text;
    if (!positions.has(short)) positions.set(short, positions.size);
    return positions.get(short)!;
  };

  const samples = new Map<string, GridCase["samples"]>();
  const answers = new Map<string, string[]>();
  for await (const sample of run.evidence.samples()) {
    append(samples, sample.case, [
      VERDICTS.indexOf(sample.verdict),
      positionOf(rawText(sample.reply)),
      positionOf(notesOf(sample)),
    ]);
    const answer = sample.answer ?? sample.reply.output;
    if (isContent(sample)) append(answers, sample.case, answer.length > 100 ? "" : plainText(answer, true));
  }

  const kinds = new Map(moved.map(({ id, kind }) => [id, kind]));
  const items = new Map(suite.cases.map((item) => [item.id, item]));
  const cases = unique([...kinds.keys(), ...items.keys()]).map((id) => {
    const { family, vars, expected } = items.get(id)!;
    const { agreement } = caseResultOf(run.evidence.results.get(id) ?? []);
    const lines = Object.entries({ ...vars, expected }).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}: ${asText(value)}`,
    );
    return {
      id,
      family,
      input: clip(lines.join("\n"), room),
      moved: kinds.get(id),
      agreement: agreement === undefined ? undefined : `agreement ${percent(agreement)}`,
      samples: samples.get(id) ?? [],
    };
  });
  return { cases, texts: [...positions.keys()], answers };
}

function notesOf({ reason, checks = [], batch, extra }: Sample): string {
  const findings = checks
    .filter((check) => check.reason)
    .map((check) => `${check.id} (${check.status}): ${check.reason}`);
  return [batch === 2 && "fresh batch", extra, ...(findings.length > 0 ? findings : [reason])]
    .filter(Boolean)
    .join("\n");
}

/** Expected labels against each case's commonest answer, for a suite that has a few short labels. */
function confusionMatrix({ cases }: Suite, answers: ReadonlyMap<string, string[]>): Block[] {
  const labelled = cases.filter(({ id, expected }) => expected !== undefined && answers.has(id));
  const byLabel = groupBy(labelled, ({ expected }) => plainText(expected, true));
  const labels = [...byLabel.keys()].sort();
  if (labels.length < 2 || labels.length > MOST_LABELS || labels.some((label) => label.length > 40))
    return [];
  const commonest = (id: string): string | undefined => {
    const [first, second] = [...groupBy(answers.get(id) ?? [], (answer) => answer).values()].sort(
      (a, b) => b.length - a.length,
    );
    return first?.length === second?.length ? undefined : first?.[0];
  };
  const row = (label: string): string[] => {
    const given = (byLabel.get(label) ?? []).map(({ id }) => commonest(id));
    const counts = labels.map((answer) => count(given, (one) => one === answer));
    const others = count(given, (one) => one === undefined || !labels.includes(one));
    return [
      quote(label),
      ...counts.map((cell, index) => (labels[index] === label ? `**${cell}**` : String(cell))),
      String(others),
    ];
  };
  return [
    { kind: "heading", text: "Confusion matrix" },
    ...table(["Expected ↓ Answered →", ...labels.map((label) => quote(label)), "other or tied"], labels, row),
  ];
}
