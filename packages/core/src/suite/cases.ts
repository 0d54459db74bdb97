import { dirname } from "node:path";
import { distance } from "fastest-levenshtein";
import type { Check } from "../checks/check.ts";
import { checkSchema, loadChecks, rubricsIn } from "../checks/load.ts";
import { StillgoodError } from "../common/errors.ts";
import { type Row, shown } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { label } from "../common/schema.ts";
import { asText, groupBy, hashOf, isRecord, tryJson, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { assertionInCell, checkFromAssertion, isAssertionColumn } from "../files/assertions.ts";
import { columnMeant, readRows } from "../files/rows.ts";
import type { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import { labelHash } from "../model/answer.ts";
import type { CaseData } from "../model/case.ts";
import { messageSchema } from "../model/message.ts";
import * as z from "zod";

export interface Case extends CaseData {
  /** Why the case is set aside. */
  skip?: string;
  /** The suite's checks, then the case's own. */
  checks: readonly Check[];
  /** What those ask of judges. */
  rubrics: readonly Rubric[];
  /** The variables that come from a `{ file }`, with its path from the suite. */
  fileVariables: Record<string, string>;
  /** Covers all its variables and messages. */
  inputHash: string;
  /** Covers its expected answer and its checks. */
  gradingHash: string;
  place: string;
}

export interface CaseRow extends Row {
  /** Where the case's `{ file }` paths start from. */
  directory: string;
}

export interface CaseContext {
  files: SuiteFiles;
  /** Undefined where the suite lists none. */
  suiteChecks?: readonly Check[];
  defaultChecks: readonly Check[];
  /** The variables that the suite's templates use. */
  wanted: readonly string[];
}

const fieldsSchema = z.object({
  id: label.optional(),
  family: label.optional(),
  skip: z.string("needs a reason, as in `skip: waiting for a new label`.").optional(),
  expected: z.unknown().optional(),
  checks: z.array(checkSchema, "must be a list of checks; in a spreadsheet, a JSON array.").default([]),
  messages: z
    .array(messageSchema, "must be a list of { role, content }; in a spreadsheet, as JSON.")
    .default([]),
  turns: z.array(z.string(), "must be a list of texts; in a spreadsheet, a JSON array.").default([]),
});
const FIELDS = Object.keys(fieldsSchema.shape);
/** How people and their spreadsheets say no. */
const NOT_SKIPPED = /^(false|falsch|falso|faux|no?|0|-)$/i;
const LIST_FIELDS = ["checks", "messages", "turns"];

/** The field or variable that a column means, whatever its letter case and padding. */
function knownName(column: string, wanted: readonly string[]): string | undefined {
  const plain = column.trim().toLowerCase();
  return FIELDS.includes(plain) || isAssertionColumn(plain) ? plain : columnMeant(column, wanted);
}

/** The rows of every case file that a path or glob names. */
export function readCaseFiles(pattern: string, { files, wanted }: CaseContext): CaseRow[] {
  return files.matching(pattern).flatMap((name) => {
    const path = files.locate(name);
    const rows = readRows(path, (column) => knownName(column, wanted) !== undefined);
    if (rows.length === 0) throw new StillgoodError("bad-suite", `${shown(path)}: holds no cases. Add some.`);
    const directory = dirname(path);
    return rows.map((row) => ({ ...row, directory }));
  });
}

/** The files that several cases read. They are part of the feature, like a prompt. */
export function filesSharedBy(cases: readonly Case[]): string[] {
  const readers = groupBy(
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
  for (const row of rows) {
    const loaded = loadCase(row, context);
    const first = byId.get(loaded.id);
    if (first) {
      const fix = "Give each case an id of its own, or remove one.";
      throw problem(row, `the id ${quote(loaded.id)} is already used at ${first.place}. ${fix}`);
    }
    byId.set(loaded.id, loaded);
  }
  return [...byId.values()];
}

function loadCase(row: CaseRow, context: CaseContext): Case {
  const { fields, vars, fileVariables } = splitRow(row, context);
  const { id, family, skip, expected, checks: own, messages, turns } = parse(fieldsSchema, fields, row.place);
  const inputHash = hashOf([vars, messages, turns]);
  const checks = checksFor(
    loadChecks(own, context.suiteChecks ?? [], context.files, row.place),
    expected,
    context,
  );
  // As text, so that the same case hashes alike in a spreadsheet and in JSON.
  const expectedKey = typeof expected === "object" ? expected : asText(expected).trim();
  return {
    id: id?.trim() ?? `case-${inputHash.slice(0, 10)}`,
    family: family?.trim(),
    skip,
    expected: typeof expected === "string" ? expected.trim() : expected,
    vars,
    history: messages,
    turns,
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

function splitRow(
  row: CaseRow,
  context: CaseContext,
): { fields: Record<string, unknown> } & Pick<Case, "vars" | "fileVariables"> {
  if (!isRecord(row.value)) throw problem(row, "a case must be an object, such as { id, input, expected }.");
  const fields: Record<string, unknown> = {};
  const vars = new Map<string, unknown>();
  const fileVariables: Record<string, string> = {};
  const assertions: unknown[] = [];
  for (const [column, written] of Object.entries(row.value)) {
    const name = knownName(column, context.wanted);
    const isFile = isRecord(written) && typeof written.file === "string" && Object.keys(written).length === 1;
    const file = isFile
      ? context.files.locateCaseFile(String(written.file), row.directory, row.place)
      : undefined;
    const value = file === undefined ? written : context.files.text(file);
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      throw problem(row, `${quote(column)} is too long a number to keep its digits. Put it in quotes.`);
    }
    if (name === undefined) refuseMisspeltField(column, value, row);
    if (name !== undefined && (Object.hasOwn(fields, name) || vars.has(name))) {
      throw problem(row, `two fields mean ${quote(name)}. Rename one.`);
    }
    if (name !== undefined && isAssertionColumn(name)) {
      if (!isBlank(value)) assertions.push(checkInCell(asText(value), row));
    } else if (name === undefined || !FIELDS.includes(name)) {
      if (value !== undefined) vars.set(name ?? column.trim(), value);
      if (file !== undefined) fileVariables[name ?? column.trim()] = file;
    } else if (!isBlank(value) && !(name === "skip" && NOT_SKIPPED.test(asText(value).trim()))) {
      fields[name] =
        LIST_FIELDS.includes(name) && typeof value === "string" ? (tryJson(value) ?? value) : value;
    }
  }
  if (assertions.length > 0) fields.checks = [fields.checks ?? [], assertions].flat();
  return { fields, vars: Object.fromEntries(vars), fileVariables };
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

function checkInCell(cell: string, row: CaseRow): unknown {
  const assertion = assertionInCell(cell);
  const check = checkFromAssertion(assertion);
  if (!check) throw problem(row, `no check matches ${quote(assertion.type)}. Port it as a \`custom\` check.`);
  return check;
}

/** Any other key is a variable, so a misspelt field would silently stop guarding its case. */
function refuseMisspeltField(column: string, value: unknown, row: CaseRow): void {
  const name = column.trim().toLowerCase();
  if (typeof value === "object" && ["assert", "vars"].includes(name)) {
    const fix =
      "Write variables at the top level and assertions as `checks`, or run `stillgood init --from`.";
    throw problem(row, `${quote(column)} is promptfoo's key. ${fix}`);
  }
  const meant = ["expected", "family", "checks"].find((field) => distance(name, field) === 1);
  if (meant)
    throw problem(row, `unknown key ${quote(column)}. Did you mean ${quote(meant)}? If not, rename it.`);
}

function problem({ place }: CaseRow, text: string): StillgoodError {
  return new StillgoodError("bad-suite", `${place}: ${text}`);
}
