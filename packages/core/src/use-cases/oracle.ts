/** The outputs that an audit puts to a judge: those that people labelled, or a sample for a stronger judge. */
import { resolve } from "node:path";
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { asText, hashOf, isRecord, unique } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import type { Samples } from "../run/run.ts";
import { messagesFor } from "../sampling/conversation.ts";
import { readRows } from "../suite/case-files.ts";
import { knownName } from "../suite/cases.ts";
import type { CheckOf } from "../suite/checks.ts";
import { label } from "../suite/fields.ts";
import type { Judge, Suite } from "../suite/suite.ts";
import { lookUp, placeholdersIn } from "../suite/template.ts";
import { allChecks, caseVariables, FROM_REPLY } from "../suite/validate.ts";
import { answerReader } from "../verdicts/answer.ts";
import type { Exchange } from "../verdicts/exchange.ts";
import { subjectOf } from "../verdicts/grader.ts";
import { checksOf } from "../verdicts/judges/audit.ts";
import { passOrFail } from "../verdicts/judges/reviews.ts";
import { isContent } from "../verdicts/verdict.ts";
import { type Options } from "./session.ts";

interface Question {
  check: CheckOf<"rubric">;
  subject: unknown;
  exchange: Exchange;
  /** Undefined where a stronger judge is to give it. */
  label?: "pass" | "fail";
}

const labelRowSchema = z.looseObject({
  id: label,
  family: z.preprocess((family) => family || undefined, label.optional()),
  check: z.string().optional(),
  output: z
    .unknown()
    .refine((output) => output !== undefined, "is missing. Each row needs { id, output, label }."),
  label: passOrFail,
  expected: z.unknown().optional(),
  metadata: z.unknown().optional(),
});

/** People's labels. A row with the id of a case takes that case's variables, unless it has its own. */
export function labelledOutputs(suite: Suite, judge: Judge, path: string): Question[] {
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const everyCheck = allChecks(suite);
  const wanted = [
    ...Object.keys(labelRowSchema.shape),
    ...placeholdersIn(judge.prompt),
    ...everyCheck.flatMap(({ needs }) => needs),
    ...Object.keys(suite.cases[0]?.vars ?? {}),
  ];
  const rows = readRows(resolve(suite.directory, path), (column) => knownName(column, wanted) !== undefined);
  if (rows.length === 0)
    throw new StillgoodError("bad-input", `${path}: holds no labels. Add rows of { id, output, label }.`);
  const withKnownNames = (row: unknown): unknown =>
    isRecord(row)
      ? Object.fromEntries(
          Object.entries(row).map(([column, cell]) => [knownName(column, wanted) ?? column, cell]),
        )
      : row;
  // A row pasted twice is one label.
  const distinct = new Map(rows.map((row) => [hashOf(row.value), row])).values();
  return [...distinct].map(({ value, place }) => {
    const {
      id,
      family,
      check: named,
      output,
      label: given,
      expected,
      metadata,
      ...vars
    } = parse(labelRowSchema, withKnownNames(value), place, "bad-input");
    const own = cases.get(id);
    const candidates = checksOf(judge, own?.checks ?? everyCheck, suite);
    const [check, ...others] = candidates.filter((one) => !named || one.id === named);
    if (!check || others.some(({ hash }) => hash !== check.hash)) {
      const ids = unique(candidates.map((one) => one.id));
      throw new StillgoodError(
        "bad-input",
        `${place}: say under \`check\` which rubric the label is for. ${suggest(named ?? "", ids)}`,
      );
    }
    const item = {
      history: [],
      turns: [],
      checks: [],
      ...own,
      id,
      family: family ?? own?.family,
      expected: expected ?? own?.expected,
      vars: { ...own?.vars, ...vars },
    };
    const needed = [...check.needs, ...placeholdersIn(judge.prompt).filter((name) => !FROM_REPLY.test(name))];
    const missing = needed.find((name) => lookUp(caseVariables(item), name) === undefined);
    if (missing)
      throw new StillgoodError(
        "bad-input",
        `${place}: has no ${quote(missing)}, which the judge uses. Add it to the row.`,
      );
    return {
      check,
      subject: output,
      label: given,
      exchange: {
        item,
        messages: item.history,
        reply: { finish: "complete", output: asText(output), metadata },
      },
    };
  });
}

/** Up to `most` different stored outputs for each family, picked by hash so that the choice is repeatable. */
export async function storedOutputs(
  suite: Suite,
  judge: Judge,
  most: number,
  { replies, store }: Options & { replies?: Samples },
): Promise<Question[]> {
  const samples =
    replies ?? (await store?.ownBaseline())?.replies ?? (await store?.latestRun())?.evidence.samples;
  if (!samples)
    throw new StillgoodError(
      "bad-input",
      `The oracle of ${quote(judge.name)} needs stored replies. Run \`stillgood run\` first.`,
    );
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const readAnswer = answerReader(suite.answer);
  const picked = new Map<string | undefined, Map<string, Question>>();
  for await (const sample of samples()) {
    const item = cases.get(sample.case);
    const answer = readAnswer(sample.reply.output);
    if (!item || typeof answer === "string" || !(isContent(sample) || sample.verdict === "unjudged"))
      continue;
    const exchange = { item, messages: messagesFor(item, suite.prompt, sample.earlier), reply: sample.reply };
    const ofFamily = picked.get(item.family) ?? new Map<string, Question>();
    for (const check of checksOf(judge, item.checks, suite)) {
      const subject = subjectOf(check, answer.value, exchange);
      if (subject !== undefined)
        ofFamily.set(hashOf([item.id, check.id, subject]), { check, subject, exchange });
    }
    if (ofFamily.size > most) for (const key of [...ofFamily.keys()].sort().slice(most)) ofFamily.delete(key);
    if (ofFamily.size > 0) picked.set(item.family, ofFamily);
  }
  return [...picked.values()].flatMap((ofFamily) => [...ofFamily.values()]);
}
