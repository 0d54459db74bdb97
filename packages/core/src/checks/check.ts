/** The contract between the grader and each type of check. */
import * as z from "zod";
import { label, nonEmpty, settings } from "../common/schema.ts";
import { asText, isRecord, isStructured, valueAt } from "../common/values.ts";
import { clip, quote } from "../common/words.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import type { JudgePanel, StoredJudgements } from "../judges/panel.ts";
import { type CaseData, caseVariables, type Exchange, transcriptOf } from "../model/case.ts";
import { asJson, jsonIn } from "../model/json-text.ts";
import type { ToolCall } from "../model/message.ts";
import { fillValue } from "../model/template.ts";
import type { Finding } from "../model/verdict.ts";
import type { TargetContext } from "../targets/target.ts";

/** What a check saw, before `not` and the threshold are applied; or a finding that is final. */
export type Observation =
  | { holds: boolean; score?: number; expected?: string; reason?: string; isOnlyDecorated?: boolean }
  | { score: number; holds?: undefined; expected?: undefined; reason?: string; isOnlyDecorated?: undefined }
  | Finding;

export interface CheckInput {
  /** The part of the reply that the check looks at. */
  subject: unknown;
  /** Its reference, with the case's variables filled in. */
  reference: unknown;
  exchange: Exchange;
  stored?: StoredJudgements;
}

export type Observe = (input: CheckInput) => Observation | Promise<Observation>;

export interface CheckTools {
  context: TargetContext;
  judges: JudgePanel;
  soundsRefused: (output: string) => boolean;
}

/** What a type of check makes of one configuration. */
export interface CheckLogic {
  /** What it looks at unless `on` says otherwise. Default: the answer. */
  looksAt?: "output" | "toolCalls";
  /** What it compares a reply with, before a case's variables are filled in. */
  reference?: unknown;
  /** How a variable is written into a longer reference. */
  escape?: (text: string) => string;
  /** What the files that it names hold. Its hash covers these in place of the keys of the same name. */
  contents?: Record<string, unknown>;
  /** Whether it may give a score as well as pass or fail. */
  isGraded?: boolean;
  /** Whether it is handed the whole case, and so may read any of it. */
  getsWholeCase?: boolean;
  /** The user's code behind it, as text. That code may depend on more than any hash can see. */
  source?: () => string;
  /** Whether it ignores the decoration around an answer. Labels are then read in the same way. */
  isLoose?: boolean;
  /** Whether a refusal is the right reply under it. */
  wantsRefusal?: boolean;
  /** The calls that it forbids or limits. It cannot fail unless these can be made. */
  forbids?: (reference: unknown) => ToolCall[];
  /** What it asks a judge, if it does. */
  asks?: Pick<Rubric, "judge" | "text" | "revision" | "threshold" | "isPreference">;
  /** Why it could not tell a case's good replies from its bad ones. It ends the sentence "has a check that…". */
  problem?: (reference: unknown) => string | undefined;
  open: (tools: CheckTools, check: Check) => Observe | Promise<Observe>;
}

/** A check with its id, and with the files that it names read. */
export interface Check extends CheckLogic {
  id: string;
  type: string;
  on?: string;
  not?: boolean;
  threshold?: number;
  /** Covers all that decides a score. The threshold is left out: it is a rule about the score. */
  hash: string;
  /** Checks with the same key are opened once between them, and so share a process or a compiled schema. */
  sharingKey: unknown;
  /** The variables that it takes from a case, `expected` included. */
  needs: string[];
  rubric?: Rubric;
}

const commonKeys = {
  id: z
    .string()
    .regex(
      /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]*$/u,
      "must hold only letters, digits, spaces, dots, dashes or underscores.",
    )
    .optional(),
  on: z
    .string()
    .regex(
      /^(answer|output|json|metadata|toolCalls|transcript)([.[].+)?$/,
      "must start with answer, output, json, metadata, toolCalls or transcript, as in metadata.sources.",
    )
    .optional(),
  not: z.boolean().optional(),
};

type SchemaOf<Type extends string, Keys extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Keys & typeof commonKeys,
  z.core.$strict
>;

export interface CheckType<Schema extends z.ZodType> {
  schema: Schema;
  load(config: z.output<Schema>, files: SuiteFiles): CheckLogic;
}

export function checkType<Type extends string, Keys extends z.ZodRawShape>(
  type: Type,
  keys: Keys,
  load: (config: z.output<SchemaOf<Type, Keys>>, files: SuiteFiles) => CheckLogic,
): CheckType<SchemaOf<Type, Keys>> {
  return { schema: settings({ type: z.literal(type), ...keys, ...commonKeys }), load };
}

export const valueSchema = z
  .unknown()
  .optional()
  .describe("Default: the case's `expected`. {{name}} is filled from the case.");

export function valueOrExpected(value: unknown): unknown {
  return value === undefined ? "{{expected}}" : value;
}

export const CANNOT_FAIL = "gives every reply the same result";

/** What a check compares a case's replies with. */
export function referenceOf({ reference, escape }: Check, item: CaseData): unknown {
  return fillValue(reference, caseVariables(item), escape);
}

/** A reference, short enough for a reason. */
export function brief(value: unknown): string {
  return clip(asText(value), 200);
}

export const listSchema = z.union([z.array(label), nonEmpty], "must be a list.").optional();

/** The items of `any` or `all`. A spreadsheet's cell gives them as a JSON array. */
export function itemsOf(reference: unknown): unknown[] {
  return [asJson(reference)].flat();
}

/** Text that might be a list in some other notation is not taken for one item. */
export function listProblem(reference: unknown): string | undefined {
  const list = asJson(reference);
  if (isRecord(list) || (typeof list === "string" && /^\s*(\[|[({]['"])|[,;|\n]/.test(list))) {
    return `needs a list, and has ${quote(asText(list))}. Write a JSON array such as ["foo", "bar"], for one item too.`;
  }
  return itemsOf(list).length === 0 ? `has an empty list, so it ${CANNOT_FAIL}. Give it an item.` : undefined;
}

export function oneValueProblem(reference: unknown, advice: string): string | undefined {
  return isStructured(reference)
    ? `needs one value, and has ${quote(asText(reference))}. ${advice}`
    : undefined;
}

/** A list of quoted texts in brackets, as JSON, Python and NumPy write one. */
const QUOTED_LIST = /^\s*[[({](\s*('([^'\\]|\\.)*'|"([^"\\]|\\.)*")(\s*,)?)+\s*[\])}]\s*$/;

/** Whether a reference is a list, or is a case's cell that holds one. A text that is written in the check is meant as it stands. */
export function isListInCase(template: unknown, reference: unknown): boolean {
  return Array.isArray(reference) || (template !== reference && QUOTED_LIST.test(asText(reference)));
}

/** The part of a reply that a check looks at. */
export function subjectOf(check: Check, answer: unknown, exchange: Exchange): unknown {
  const { output, metadata, toolCalls = [] } = exchange.reply;
  if (check.on === undefined) return { answer, output, toolCalls }[check.looksAt ?? "answer"];
  const json = check.on.startsWith("json") ? jsonIn(output) : undefined;
  return valueAt({ answer, output, json, metadata, toolCalls, transcript: transcriptOf(exchange) }, check.on);
}
