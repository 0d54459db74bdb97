import type { Check } from "../checks/check.ts";
import { checkSchema, loadChecks, rubricsIn } from "../checks/load.ts";
import { parse } from "../common/parse.ts";
import { label } from "../common/schema.ts";
import { Spelled } from "../common/spelled.ts";
import { asText, hashOf, isStructured, plainValue, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import type { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import { labelHash } from "../model/answer.ts";
import { type CaseData, familyKey } from "../model/case.ts";
import { messagesSchema, unreadKeysIn } from "../model/written-messages.ts";
import { type CaseRow, rowError, splitRow } from "./case-rows.ts";
import { toolModulesIn, type ToolResults, toolResultsSchema } from "./tool-results.ts";
import * as z from "zod";

export interface Case extends CaseData {
  /** Why the case is set aside. */
  skip?: string;
  /** The suite's checks, then the case's own. */
  checks: readonly Check[];
  /** What those ask of judges. */
  rubrics: readonly Rubric[];
  /** The keys of its written messages that `history` has no place for. */
  unsentKeys?: string[];
  toolResults?: ToolResults;
  /** Covers those, and the code behind them. */
  toolsHash?: string;
  /** The variables that come from a `{ file }`, with its path from the suite. */
  fileVariables: Record<string, string>;
  /** Covers all its variables and messages. */
  inputHash: string;
  /** Covers its expected answer and its checks. */
  gradingHash: string;
  place: string;
}

export interface CaseContext {
  files: SuiteFiles;
  /** Undefined where the suite lists none. */
  suiteChecks?: readonly Check[];
  defaultChecks: readonly Check[];
  /** The variables that the suite's templates use. */
  wanted: readonly string[];
}

/** Under these keys a number may be meant as text. Under all others it is a setting. */
export const KEPT_AS_TYPED = [
  "cases",
  "id",
  "family",
  "expected",
  "positive",
  "value",
  "any",
  "all",
  "arguments",
  "turns",
  "content",
  "command",
];

const fieldsSchema = z.object({
  id: label.optional(),
  family: label.optional(),
  skip: z.string("needs a reason, as in `skip: waiting for a new label`.").optional(),
  expected: z.unknown().optional(),
  checks: z.array(checkSchema, "must be a list of checks; in a spreadsheet, a JSON array.").default([]),
  messages: messagesSchema("must be a list of { role, content }; in a spreadsheet, as JSON.").default([]),
  toolResults: toolResultsSchema.optional(),
  turns: z
    .array(z.union([z.string(), label]), "must be a list of texts; in a spreadsheet, a JSON array.")
    .default([]),
});

/** The files that several cases read. They are part of the feature, like a prompt. */
export function filesSharedBy(cases: readonly Case[]): string[] {
  const readers = Map.groupBy(
    cases.flatMap(({ fileVariables }) => unique(Object.values(fileVariables))),
    (path) => path,
  );
  return [...readers].flatMap(([path, uses]) => (uses.length > 1 ? [path] : []));
}

export function countLabels(cases: readonly Case[]): number {
  return unique(
    unique(cases.map(({ expected }) => expected)).flatMap((expected) => labelHash(expected) ?? []),
  ).length;
}

/** Whether an id was made from a case's input, for want of one of its own. */
export function isMadeUpId(id: string): boolean {
  return /^case-[0-9a-f]{10}$/.test(id);
}

export function loadCases(rows: readonly CaseRow[], context: CaseContext): Case[] {
  const byId = new Map<string, Case>();
  const families = new Map<string, string>();
  for (const row of rows) {
    const loaded = loadCase(row, context);
    if (loaded.family !== undefined) {
      const key = familyKey(loaded.family);
      families.set(key, (loaded.family = families.get(key) ?? loaded.family));
    }
    const first = byId.get(loaded.id);
    if (first) {
      const fix = "Give each case an id of its own, or remove one.";
      throw rowError(row, `the id ${quote(loaded.id)} is already used at ${first.place}. ${fix}`);
    }
    byId.set(loaded.id, loaded);
  }
  return [...byId.values()];
}

function loadCase(row: CaseRow, context: CaseContext): Case {
  const { fields, vars, fileVariables, untyped } = splitRow(row, context.files, context.wanted);
  const {
    id,
    family,
    skip,
    expected,
    checks: own,
    messages,
    turns,
    toolResults,
  } = parse(fieldsSchema, plainValue(fields, KEPT_AS_TYPED), row.place);
  const toolsHash =
    toolResults &&
    hashOf([toolResults, toolModulesIn(toolResults).map((module) => context.files.codeHash({ module }))]);
  const inputHash = hashOf([vars, messages, turns, ...(toolsHash ? [toolsHash] : [])]);
  const checks = checksFor(
    loadChecks(own, context.suiteChecks ?? [], context.files, row.place),
    expected,
    context,
  );
  // As text, so that the same case hashes alike in a spreadsheet and in JSON.
  const expectedKey =
    isStructured(expected) || expected === null
      ? expected
      : asText(expected instanceof Spelled ? expected.value : expected).trim();
  return {
    id: id?.trim() ?? `case-${inputHash.slice(0, 10)}`,
    family: family?.trim(),
    skip,
    expected: typeof expected === "string" ? expected.trim() : expected,
    vars,
    untyped,
    history: messages,
    unsentKeys: messages.length > 0 ? unreadKeysIn(fields.messages) : undefined,
    turns,
    toolResults,
    toolsHash,
    checks,
    rubrics: rubricsIn(checks),
    fileVariables,
    inputHash,
    gradingHash: hashOf([expectedKey, checks.map((check) => check.hash)]),
    place: row.place,
  };
}

function checksFor(
  own: Check[],
  expected: unknown,
  { suiteChecks, defaultChecks }: CaseContext,
): readonly Check[] {
  if (own.length === 0) return suiteChecks ?? defaultChecks;
  if (own.some((check) => check.wantsRefusal)) return own;
  if (suiteChecks) return [...suiteChecks, ...own];
  // An expected answer that none of the case's checks reads would be silently ignored.
  const isRead = own.some((check) => check.getsWholeCase || check.needs.includes("expected"));
  return expected === undefined || isRead
    ? own
    : [...defaultChecks.map((check) => ({ ...check, id: "expected" })), ...own];
}
