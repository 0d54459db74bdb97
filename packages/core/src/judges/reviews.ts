/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { asText, hashOf, mapTexts } from "../common/values.ts";
import { type CaseData, caseVariables, type Exchange } from "../model/case.ts";
import type { ToolCall } from "../model/message.ts";
import { fill } from "../model/template.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import { type GivenLabel, labelledAtSchema, latestLabels, passOrFail } from "./corrections.ts";
import type { Judge, Question } from "./judge.ts";
import { contextOf, metadataNamesIn } from "./prompt.ts";

export const HUMAN = "human";

type Redact = (text: string) => string;

/** A row that we wrote has a `key`. One that the page saved has a `reviewKey`, which an audit takes for no variable. */
export const reviewSchema = z
  .looseObject({
    key: z.string().optional(),
    reviewKey: z.string().optional(),
    label: z.preprocess((label) => label || undefined, passOrFail.optional()),
    labelledAt: labelledAtSchema,
  })
  .transform(({ key, reviewKey, label, labelledAt }) => ({
    key: reviewKey ?? key ?? "",
    label,
    labelledAt,
    isFromPage: reviewKey !== undefined,
  }))
  .refine(({ key }) => key !== "", "has no `key`. Restore the row from git, or remove it.");
export type Review = z.output<typeof reviewSchema> & { place: string };

/** A label holds for as long as its case, its rubric and all that the judge would have seen stay the same. */
export function reviewKeyOf(question: Question, judge: Judge, redact: Redact): string {
  const { item } = question.exchange;
  return hashOf([
    textKeyOf(question, redact),
    caseKeyOf(item),
    seenBesideOutput(question.exchange, judge, redact),
  ]);
}

/** The key of formats 1 and 2. It covers the output's text, and not what the feature did on the way to it. */
export function textKeyOf({ rubric, subject, exchange: { item } }: Question, redact: Redact): string {
  return hashOf([
    item.id,
    item.vars,
    fill(rubric.text, caseVariables(item)),
    rubric.not,
    redact(asText(subject)),
  ]);
}

/** Changes when a case is edited in a way that a person who labels its outputs would see. */
export function caseKeyOf({ vars, history, turns, expected }: CaseData): string {
  return hashOf([vars, history, turns, asText(expected)]);
}

/** As it is stored: without secrets, and without the ids of calls, which are new in every sample. */
function seenBesideOutput(exchange: Exchange, judge: Judge, redact: Redact): object {
  const { conversation, toolCalls, earlierMetadata, metadata } = contextOf(exchange);
  const withoutIds = (calls: ToolCall[] = []): object[] | undefined =>
    calls.length === 0
      ? undefined
      : calls.map(({ name, arguments: given, result }) => ({ name, arguments: given, result }));
  // A judge that is the user's code is handed the metadata, whatever its prompt says.
  const seesMetadata = !judge.prompt || !judge.target.endpoint || metadataNamesIn(judge).length > 0;
  const seen = {
    conversation: conversation?.map(({ role, content, toolCalls: calls }) => ({
      role,
      content,
      toolCalls: withoutIds(calls),
    })),
    toolCalls: withoutIds(toolCalls),
    ...(seesMetadata && { earlierMetadata, metadata }),
  };
  return mapTexts(JSON.parse(JSON.stringify(seen)), (text) => redact(text)) as object;
}

export class Reviews {
  /** A message for each output that was graded and whose labels disagree. */
  readonly conflicts = new Set<string>();
  readonly #labels: Map<string, GivenLabel | string>;
  /** The keys of all rows, with a label or without. */
  readonly #listed: Set<string>;
  readonly #append: (row: object) => void;
  readonly #redact: Redact;

  /** `append` takes each output that the file does not hold yet. */
  constructor(rows: readonly Review[], append: (row: object) => void, redact: Redact) {
    this.#labels = latestLabels(rows.flatMap(({ label, ...row }) => (label ? { ...row, label } : [])));
    this.#listed = new Set(rows.map(({ key }) => key));
    this.#append = append;
    this.#redact = redact;
  }

  get hasLabels(): boolean {
    return this.#labels.size > 0;
  }

  /** Lets a label that names only this output's text hold for this very reply. `judge` is the one that the rubric names. */
  bindTextLabel(question: Question, judge: Judge): void {
    const label = this.#labels.get(textKeyOf(question, this.#redact));
    const key = reviewKeyOf(question, judge, this.#redact);
    if (label && !this.#labels.has(key)) this.#labels.set(key, label);
  }

  findingFor(question: Question, named: Judge): Finding {
    const { rubric, subject, exchange } = question;
    const key = reviewKeyOf(question, named, this.#redact);
    const judge = {
      name: HUMAN,
      key,
      rubricHash: hashOf(rubric.text),
      revision: rubric.revision,
      replies: [],
    };
    const given = this.#labels.get(key);
    if (typeof given === "string") {
      this.conflicts.add(given);
      return { status: "unjudged", reason: given, judge };
    }
    if (given) {
      const { label } = given;
      return {
        status: label,
        scores: [label === "pass" ? 1 : 0],
        reason: `labelled ${label} in review`,
        judge,
      };
    }

    if (!this.#listed.has(key)) {
      this.#listed.add(key);
      const { item } = exchange;
      this.#append({
        label: null,
        id: item.id,
        family: item.family,
        [rubric.not ? "mustNotMeet" : "rubric"]: fill(rubric.text, caseVariables(item)),
        input: item.vars,
        ...seenBesideOutput(exchange, named, this.#redact),
        output: this.#redact(asText(subject)),
        key,
      });
    }
    return { status: "unjudged", reason: "it waits for a label in the review file", judge };
  }
}

export function awaitsReview(check: CheckResult): boolean {
  return check.judge?.name === HUMAN && check.status === "unjudged";
}

export function reviewBlocker(awaiting: ReadonlySet<string> | undefined): string | undefined {
  if (!awaiting?.size) return undefined;
  return "Some outputs wait for a person. Label them in the page that `stillgood report --open` shows, or fill in each `label` in the suite's file under `.stillgood/reviews`. Then run `stillgood compare`.";
}
