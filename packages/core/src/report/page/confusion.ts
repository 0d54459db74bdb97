/** A classifier's expected labels against its answers, counted as its gates count them. */
import { append, unique } from "../../common/values.ts";
import { plural, quote } from "../../common/words.ts";
import { inCommonRounds, isInBaseline, type Pair } from "../../gate/pairs.ts";
import { roundsOf } from "../../gate/rule.ts";
import { labelsIn } from "../../model/answer.ts";
import { majorityOf } from "../../model/scores.ts";
import { isContent } from "../../model/verdict.ts";
import { inBatches, isInBatch } from "../../evidence/batches.ts";
import { sideOf, valuesOf } from "../../evidence/metrics.ts";
import type { Sample, SampleResult } from "../../evidence/records.ts";
import type { Case } from "../../suite/cases.ts";
import type { Suite } from "../../suite/suite.ts";
import { escapeHtml, groupLink } from "../html.ts";
import type { CaseGroup } from "./data.ts";

const MOST_LABELS = 20;
const LONGEST_LABEL = 40;

export class ConfusionMatrix {
  readonly #suite: Suite;
  readonly #isLoose: boolean;
  /** A case may accept several. */
  readonly #expected: ReadonlyMap<string, string[]>;
  readonly #labels: string[];
  /** For each case, the position of each answer among the labels. */
  readonly #answers = new Map<string, number[]>();

  /** A check that stops early counts only the rounds that every case has had. */
  readonly #rounds: number;
  readonly #planned = new Map<string, number>();

  constructor(suite: Suite, pairs: readonly Pair[]) {
    const compared = pairs.filter(isInBaseline);
    const { first } = roundsOf(compared);
    this.#rounds = compared.length > 0 && first < suite.samples ? first : Infinity;
    const labelled = suite.cases.filter((item) => isClassified(item, suite));
    this.#suite = suite;
    this.#isLoose = labelled.some(({ checks }) => checks.some(({ isLoose }) => isLoose));
    const expected = new Map(labelled.map((item) => [item.id, labelsIn(item.expected, this.#isLoose)]));
    const labels = unique([...expected.values()].flat()).sort();
    // Answers that hardly repeat are not classes.
    const most = Math.min(MOST_LABELS, labelled.length / (suite.positive === undefined ? 2 : 1));
    const isClassifier =
      labels.length >= 2 && labels.length <= most && labels.every(({ length }) => length <= LONGEST_LABEL);
    this.#expected = isClassifier ? expected : new Map();
    this.#labels = labels;
  }

  add(sample: Sample): void {
    if (!this.#expected.has(sample.case) || !isInBatch(sample, this.#rounds < Infinity ? "first" : "both"))
      return;
    const planned = (this.#planned.get(sample.case) ?? 0) + Number(!sample.extra);
    this.#planned.set(sample.case, planned);
    if (!isContent(sample) || (!sample.extra && planned > this.#rounds)) return;
    const [answer] = labelsIn(sample.answer ?? sample.reply.output, this.#isLoose);
    append(this.#answers, sample.case, this.#labels.indexOf(answer!));
  }

  /** Empty for a suite that is no classifier. */
  draw(pairs: readonly Pair[]): { html: string; groups: Record<string, CaseGroup> } {
    const counted = this.#countedAmong(pairs);
    const groups: Record<string, CaseGroup> = {};
    if (counted.length === 0) return { html: "", groups };

    const columns = [...this.#labels, undefined];
    const byExpected = Map.groupBy(counted, (id) => this.#expected.get(id)!.join(" or "));
    const rows = [...byExpected.keys()].sort().map((name) => {
      const members = byExpected.get(name)!;
      const byAnswer = Map.groupBy(members, (id) => this.#answerTo(id));
      const cells = columns.map((answer) => {
        const ids = byAnswer.get(answer);
        if (!ids) return '<td class="none">0</td>';
        const key = `expected ${name}, answered ${answer ?? "no one label"}`;
        const said = answer === undefined ? "no one label" : quote(answer);
        groups[key] = { title: `Cases that expect ${quote(name)} and mostly answered ${said}`, ids };
        const isRight = this.#expected.get(members[0]!)!.includes(answer!);
        return `<td class="${isRight ? "right" : "mistaken"}">${groupLink(key, String(ids.length))}</td>`;
      });
      return `<tr><th><code>${escapeHtml(name)}</code></th>${cells.join("")}</tr>`;
    });
    const head = this.#labels.map((label) => `<th><code>${escapeHtml(label)}</code></th>`).join("");
    const leftOut = this.#expected.size - counted.length;
    const note =
      leftOut > 0
        ? ` Like the gates, it leaves out cases that are new, edited or undecided: ${plural(leftOut, "case")} here.`
        : "";
    return {
      html:
        `<h2>Confusion matrix</h2><p class="faint">Each case counts once, by the answer that most of its samples gave.${note}</p>` +
        `<div class="scroll"><table class="matrix"><tr><th>Expected ↓ Answered →</th>${head}<th>other or mixed</th></tr>${rows.join("")}</table></div>`,
      groups,
    };
  }

  /** A gate on precision, recall or F1 takes the cases that have a majority on both sides. */
  #countedAmong(pairs: readonly Pair[]): string[] {
    const { positive, minAgreement } = this.#suite;
    const isDecided = (results: readonly SampleResult[]): boolean =>
      sideOf(valuesOf(results, positive === undefined ? "macroF1" : "recall"), minAgreement) !== undefined;
    const hasBaseline = pairs.some(isInBaseline);
    return inCommonRounds(pairs, this.#rounds)
      .filter(({ id }) => this.#expected.has(id))
      .filter(({ before, now }) => isDecided(inBatches(now, "both")) && (!hasBaseline || isDecided(before)))
      .map(({ id }) => id);
  }

  #answerTo(id: string): string | undefined {
    const answers = this.#answers.get(id) ?? [];
    const [position = -1] =
      [...Map.groupBy(answers, (one) => one)].find(([, same]) =>
        majorityOf(same.length, answers.length, this.#suite.minAgreement),
      ) ?? [];
    return this.#labels[position];
  }
}

/** Whether its answer is meant to be the expected label, and not merely to hold it. */
function isClassified({ expected, checks }: Case, { positive }: Suite): boolean {
  const isCompared = checks.some(
    ({ type, reference, on = "answer", not }) =>
      type === "equals" && reference === "{{expected}}" && on === "answer" && !not,
  );
  return expected !== undefined && (isCompared || positive !== undefined);
}
