/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { asText, hashOf } from "../common/values.ts";
import { type CaseData, caseVariables, type Exchange } from "../model/case.ts";
import { fill } from "../model/template.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import type { Rubric } from "./judge.ts";

export const HUMAN = "human";

export const passOrFail = z
  .string("must be pass or fail.")
  .trim()
  .toLowerCase()
  .pipe(z.enum(["pass", "fail"]));

/** A row that we wrote has a `key`. One that the page saved has a `reviewKey`, which an audit takes for no variable. */
export const reviewSchema = z
  .looseObject({
    key: z.string().optional(),
    reviewKey: z.string().optional(),
    label: z.preprocess((label) => label || undefined, passOrFail.optional()),
  })
  .transform(({ key, reviewKey, label }) => ({ key: reviewKey ?? key ?? "", label }))
  .refine(({ key }) => key !== "", "has no `key`. Restore the row from git, or remove it.");
export type Review = z.output<typeof reviewSchema>;

/** A label holds for as long as all that the person saw stays the same. */
export function reviewKeyOf({ text, not }: Rubric, output: string, item: CaseData): string {
  return hashOf([item.id, item.vars, fill(text, caseVariables(item)), not, output]);
}

export class Reviews {
  readonly #labels: Map<string, Review["label"]>;
  readonly #append: (row: object) => void;
  readonly #redact: (text: string) => string;

  /** `append` takes each output that the file does not hold yet. */
  constructor(rows: readonly Review[], append: (row: object) => void, redact: (text: string) => string) {
    this.#redact = redact;
    // A row that still waits undoes no label.
    const labelledLast = [...rows.filter(({ label }) => !label), ...rows.filter(({ label }) => label)];
    this.#labels = new Map(labelledLast.map(({ key, label }) => [key, label]));
    this.#append = append;
  }

  findingFor(check: Rubric, subject: unknown, { item }: Exchange): Finding {
    const output = this.#redact(asText(subject));
    const rubric = fill(check.text, caseVariables(item));
    const key = reviewKeyOf(check, output, item);
    const judge = {
      name: HUMAN,
      key,
      rubricHash: hashOf(check.text),
      revision: check.revision,
      replies: [],
    };
    const label = this.#labels.get(key);
    if (label)
      return {
        status: label,
        scores: [label === "pass" ? 1 : 0],
        reason: `labelled ${label} in review`,
        judge,
      };

    if (!this.#labels.has(key)) {
      this.#labels.set(key, undefined);
      const question = check.not ? { mustNotMeet: rubric } : { rubric };
      this.#append({
        label: null,
        id: item.id,
        family: item.family,
        ...question,
        input: item.vars,
        output,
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
