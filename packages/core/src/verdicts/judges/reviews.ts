/** `fallback: human`: outputs wait in a review file until someone fills in their labels. */
import * as z from "zod";
import { asText, hashOf } from "../../common/values.ts";
import type { CheckOf } from "../../suite/checks.ts";
import { fill } from "../../suite/template.ts";
import { caseVariables } from "../../suite/validate.ts";
import type { Exchange } from "../exchange.ts";
import type { Finding } from "../verdict.ts";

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
  /** Outputs that the file does not hold yet. */
  readonly added: object[] = [];
  readonly #labels: Map<string, Review["label"]>;

  constructor(rows: readonly Review[]) {
    this.#labels = new Map(rows.map(({ key, label }) => [key, label]));
  }

  judge(check: CheckOf<"rubric">, subject: unknown, { item }: Exchange): Finding {
    const output = asText(subject);
    const rubric = fill(check.rubricText ?? "", caseVariables(item));
    const key = hashOf([item.id, item.vars, rubric, check.not, output]);
    const judge = {
      name: HUMAN,
      key,
      rubricHash: hashOf(check.rubricText),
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
      this.added.push({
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
