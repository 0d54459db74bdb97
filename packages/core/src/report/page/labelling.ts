/** Chooses the outputs that a person is asked to label. */
import { posix } from "node:path";
import { StillgoodError } from "../../common/errors.ts";
import { mean } from "../../common/numbers.ts";
import { asText, hashOf } from "../../common/values.ts";
import { judgesInUse, type Question, type Rubric } from "../../judges/judge.ts";
import { labelledQuestions } from "../../judges/labels.ts";
import { contextOf } from "../../judges/prompt.ts";
import { awaitsReview, caseKeyOf, HUMAN, reviewKeyOf, textKeyOf } from "../../judges/reviews.ts";
import { orient } from "../../model/scores.ts";
import type { CheckResult } from "../../model/verdict.ts";
import type { Sample } from "../../evidence/records.ts";
import { questionReader } from "../../grading/stored-questions.ts";
import type { Suite } from "../../suite/suite.ts";
import type { Labelling, OutputToLabel } from "./data.ts";

/** An audit needs 20 labels for each family. */
const MOST = { ofFamily: 40, forAudit: 400, waiting: 1000, length: 50_000 };

interface Candidate extends OutputToLabel {
  /** How sure the judge was, from 0. */
  certainty: number;
}

export class OutputsToLabel {
  readonly #suite: Suite;
  readonly #redact: (text: string) => string;
  readonly #questionsIn: (sample: Sample) => Question[];
  /** The keys of the outputs that were met, or that have a label already. */
  readonly #known: Set<string>;
  readonly #waiting: OutputToLabel[] = [];
  /** By family, then by the judge's verdict. */
  readonly #judged = new Map<string | undefined, Map<string, Candidate[]>>();

  constructor(suite: Suite, redact: (text: string) => string) {
    this.#suite = suite;
    this.#redact = redact;
    this.#questionsIn = questionReader(suite);
    this.#known = new Set(labelledSoFar(suite).map((question) => this.#keyOf(question)));
  }

  add(sample: Sample): void {
    if (!sample.checks?.some(({ judge, preference }) => judge && !preference)) return;
    for (const question of this.#questionsIn(sample)) {
      const { rubric, subject, exchange } = question;
      const result = sample.checks.find(({ id }) => id === rubric.id);
      if (!result?.judge) continue;
      const isAskedOfPerson =
        result.judge.name === HUMAN && result.judge.key !== textKeyOf(question, this.#redact);
      const reviewKey = isAskedOfPerson ? result.judge.key : this.#keyOf(question);
      if (this.#known.has(reviewKey)) continue;
      this.#known.add(reviewKey);
      const { metadata, toolCalls } = exchange.reply;
      const { earlierMetadata, item } = exchange;
      const conversation = sample.earlier
        ? exchange.messages.filter(({ role }) => role !== "system")
        : contextOf(exchange).conversation;
      const messages = conversation?.map((one) => ({ ...one, content: this.#redact(one.content) }));
      const output = this.#redact(asText(subject));
      const row = {
        id: sample.case,
        check: rubric.id,
        output,
        metadata,
        earlierMetadata,
        toolCalls,
        messages,
        reviewKey,
        caseKey: caseKeyOf(item),
      };
      if (JSON.stringify(row).length > MOST.length) continue;
      if (awaitsReview(result) && this.#waiting.length < MOST.waiting) this.#waiting.push({ row });
      else if (result.judge.name !== HUMAN) this.#offer(exchange.item.family, row, result, rubric);
    }
  }

  /** Those that a check waits for come first. The others are shuffled, so that their order gives no verdict away. */
  chosen(run: string): Labelling | undefined {
    const families = [...this.#judged.values()].map((byVerdict) =>
      inTurns([...byVerdict.values()].map(leastCertain)).slice(0, MOST.ofFamily),
    );
    const shuffled = inTurns(families)
      .slice(0, MOST.forAudit)
      .map(({ row, judged }) => ({ row, judged, place: hashOf([row.reviewKey]) }))
      .sort((a, b) => (a.place < b.place ? -1 : 1));
    const outputs = [...this.#waiting, ...shuffled.map(({ row, judged }) => ({ row, judged }))];
    const { name, tenant = "" } = this.#suite;
    return outputs.length === 0
      ? undefined
      : { file: `${name}.${run}.jsonl`, folder: posix.join(".stillgood", tenant, "reviews"), outputs };
  }

  #keyOf(question: Question): string {
    return reviewKeyOf(question, this.#suite.judges[question.rubric.judge]!, this.#redact);
  }

  #offer(family: string | undefined, row: Candidate["row"], result: CheckResult, rubric: Rubric): void {
    const { status, scores } = result;
    const judged = status === "pass" || status === "fail" ? status : undefined;
    const certainty = scores ? Math.abs(orient(mean(scores), rubric) - rubric.threshold) : 0;
    const byVerdict = this.#judged.get(family) ?? new Map<string, Candidate[]>();
    const all = [...(byVerdict.get(status) ?? []), { row, judged, certainty }];
    this.#judged.set(family, byVerdict.set(status, all.length > 2 * MOST.ofFamily ? leastCertain(all) : all));
  }
}

/** One output of each case comes before a second of any. */
function leastCertain(candidates: readonly Candidate[]): Candidate[] {
  const sorted = candidates.toSorted(
    (a, b) => a.certainty - b.certainty || (a.row.reviewKey < b.row.reviewKey ? -1 : 1),
  );
  return inTurns([...Map.groupBy(sorted, ({ row }) => row.id).values()]).slice(0, MOST.ofFamily);
}

/** The first of each list, then the second of each, and so on. */
function inTurns<T>(lists: readonly T[][]): T[] {
  return lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}

/** A faulty file of labels is for `judge audit` to report. The page is how a person would make a better one. */
function labelledSoFar(suite: Suite): Question[] {
  return judgesInUse(suite).flatMap((judge) => {
    try {
      return labelledQuestions(suite, judge);
    } catch (error) {
      if (error instanceof StillgoodError) return [];
      throw error;
    }
  });
}
