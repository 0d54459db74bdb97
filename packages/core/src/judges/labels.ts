/** The labelled outputs that an audit puts to a judge. */
import { resolve } from "node:path";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { label } from "../common/schema.ts";
import { asText, hashOf, isRecord, plainValue, unique } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import { columnMeant, readRows } from "../files/rows.ts";
import { caseVariables, familyAmong } from "../model/case.ts";
import { asJson } from "../model/json-text.ts";
import { toolCallSchema } from "../model/message.ts";
import { lookUp, placeholdersIn } from "../model/template.ts";
import { messagesSchema } from "../model/written-messages.ts";
import { labelledAtSchema, latestLabels, passOrFail } from "./corrections.ts";
import { type Judge, type JudgedSuite, type Question, rubricsFor } from "./judge.ts";
import { caseVariablesIn } from "./prompt.ts";
import { caseKeyOf, reviewKeyOf } from "./reviews.ts";
import * as z from "zod";

export interface AuditQuestion extends Question {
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
  earlierMetadata: z.preprocess((list) => asJson(list) || undefined, z.array(z.unknown()).optional()),
  toolCalls: z.preprocess(
    (calls) => plainValue(asJson(calls)) || undefined,
    z.array(toolCallSchema).optional(),
  ),
  /** The conversation that led to the output. Default: its case's. */
  messages: z.preprocess(
    (messages) => asJson(messages) || undefined,
    messagesSchema("must be a list of { role, content }.").optional(),
  ),
  /** These three are in a file that the page saved. The first is for `fallback: human`. */
  reviewKey: z.unknown().optional(),
  caseKey: z.string().optional(),
  labelledAt: labelledAtSchema,
});

/**
 * People's labels, one for each output. A row with the id of a case takes that case's variables, unless it has its own.
 * A row that the page saved is left out once its case has been edited.
 */
export function labelledQuestions(suite: JudgedSuite, judge: Judge): AuditQuestion[] {
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const oneOfEachFamily = [...new Map(suite.cases.map((item) => [item.family, item])).values()];
  const everyRubric = unique(suite.cases.flatMap(({ rubrics }) => rubrics));
  const wanted = [
    ...Object.keys(labelRowSchema.shape),
    ...placeholdersIn(judge.prompt),
    ...placeholdersIn(everyRubric.map(({ text }) => text)),
    ...Object.keys(suite.cases[0]?.vars ?? {}),
  ];
  const rows = judge.labelFiles.flatMap((path) => {
    const found = readRows(
      resolve(suite.directory, path),
      (column) => columnMeant(column, wanted) !== undefined,
    );
    if (found.length > 0) return found;
    throw new StillgoodError("bad-input", `${path}: holds no labels. Add rows of { id, output, label }.`);
  });
  const withKnownNames = (row: unknown): unknown =>
    isRecord(row)
      ? Object.fromEntries(
          Object.entries(row).map(([column, cell]) => [columnMeant(column, wanted) ?? column, cell]),
        )
      : row;
  const labels = rows.flatMap(({ value, place }) => {
    const {
      id,
      family,
      check: named,
      output,
      label: given,
      expected,
      metadata,
      earlierMetadata,
      toolCalls,
      messages,
      reviewKey,
      caseKey,
      labelledAt,
      ...vars
    } = parse(labelRowSchema, withKnownNames(value), place, "bad-input");
    const own = cases.get(id);
    if (caseKey && caseKey !== (own && caseKeyOf(own))) return [];
    const candidates = rubricsFor(judge, own?.rubrics ?? everyRubric, suite.judges);
    const [rubric, ...others] = candidates.filter((one) => !named || one.id === named);
    if (!rubric || others.some(({ hash }) => hash !== rubric.hash)) {
      const ids = unique(candidates.map((one) => one.id));
      throw new StillgoodError(
        "bad-input",
        `${place}: say under \`check\` which rubric the label is for. ${suggest(named ?? "", ids)}`,
      );
    }
    const item = {
      history: [],
      turns: [],
      ...own,
      id,
      family: family === undefined ? own?.family : familyAmong(oneOfEachFamily, family),
      expected: expected ?? own?.expected,
      vars: { ...own?.vars, ...vars },
    };
    const needed = [...placeholdersIn(rubric.text), ...caseVariablesIn(judge, rubric)];
    const missing = needed.find((name) => lookUp(caseVariables(item), name) === undefined);
    if (missing)
      throw new StillgoodError(
        "bad-input",
        `${place}: has no ${quote(missing)}, which the judge uses. Add it to the row.`,
      );
    const question: AuditQuestion = {
      rubric,
      subject: output,
      label: given,
      exchange: {
        item,
        messages: messages ?? item.history,
        reply: { finish: "complete", output: asText(output), metadata, toolCalls },
        earlierMetadata,
      },
    };
    const key = hashOf([rubric.id, item.family, reviewKeyOf(question, judge, (text) => text)]);
    return { key, label: given, isFromPage: Boolean(reviewKey), labelledAt, place, question };
  });
  return [...latestLabels(labels).values()].map((latest) => {
    if (typeof latest === "string") throw new StillgoodError("bad-input", latest);
    return latest.question;
  });
}
