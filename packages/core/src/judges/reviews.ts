/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { asText, hashOf } from "../common/values.ts";
import { caseVariables, type Exchange } from "../model/case.ts";
import { fill } from "../model/template.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import type { Rubric } from "./judge.ts";

export const HUMAN = "human";

export const passOrFail = z
  .string("must be pass or fail.")
  .trim()
  .toLowerCase()
  .pipe(z.enum(["pass", "fail"]));

export const reviewSchema = z.looseObject({
  key: z.string(),
  label: z.preprocess((label) => label || undefined, passOrFail.optional()),
});
export type Review = z.output<typeof reviewSchema>;

export class Reviews {
  readonly #labels: Map<string, Review["label"]>;
  readonly #append: (row: object) => void;
  readonly #redact: (text: string) => string;

  /** `append` takes each output that the file does not hold yet. */
  constructor(rows: readonly Review[], append: (row: object) => void, redact: (text: string) => string) {
    this.#redact = redact;
    this.#labels = new Map(rows.map(({ key, label }) => [key, label]));
    this.#append = append;
  }

  findingFor(check: Rubric, subject: unknown, { item }: Exchange): Finding {
    const output = this.#redact(asText(subject));
    const rubric = fill(check.text, caseVariables(item));
    const key = hashOf([item.id, item.vars, rubric, check.not, output]);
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

export function reviewBlocker(awaiting: ReadonlySet<string>): string | undefined {
  if (awaiting.size === 0) return undefined;
  return "Some outputs wait for a person. Fill in each `label` in the suite's file under `.stillgood/reviews`, then run `stillgood compare`.";
}
