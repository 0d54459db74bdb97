import { distance } from "fastest-levenshtein";
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { asText, hashOf, isRecord, tryJson } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { type Message, messageSchema } from "../targets/target.ts";
import { assertionInCell, checkFromAssertion, isAssertionColumn } from "./assertions.ts";
import type { CaseRow } from "./case-files.ts";
import { checkSchema } from "./check-schema.ts";
import { type Check, loadChecks } from "./checks.ts";
import { label } from "./fields.ts";
import type { SuiteFiles } from "./suite-files.ts";
import type { Variables } from "./template.ts";

export interface Case {
  id: string;
  family?: string;
  /** Why the case is set aside. */
  skip?: string;
  expected?: unknown;
  vars: Variables;
  history: Message[];
  turns: string[];
  /** The suite's checks, then the case's own. */
  checks: readonly Check[];
  /** Covers what the target sees. */
  inputHash: string;
  /** Covers what the reply is held against. */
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
export function knownName(column: string, wanted: readonly string[]): string | undefined {
  const name = column.trim();
  const plain = name.toLowerCase();
  if (FIELDS.includes(plain) || isAssertionColumn(plain)) return plain;
  return wanted.includes(name) ? name : wanted.find((variable) => variable.toLowerCase() === plain);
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
  const { fields, vars } = splitRow(row, context);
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
  if (own.some(wantsRefusal)) return own;
  if (suiteChecks) return [...suiteChecks, ...own];
  // An expected answer that none of the case's checks reads would be silently ignored.
  const isUnread = expected !== undefined && !own.some((check) => check.needs.includes("expected"));
  const isJudged = own.some(({ type }) => type === "custom" || type === "rubric");
  return isUnread && !isJudged
    ? [...defaultChecks.map((check) => ({ ...check, id: "expected" })), ...own]
    : own;
}

export function wantsRefusal(check: Check): boolean {
  return check.type === "refusal" && !check.not;
}

function splitRow(row: CaseRow, context: CaseContext): { fields: Record<string, unknown>; vars: Variables } {
  if (!isRecord(row.value)) throw problem(row, "a case must be an object, such as { id, input, expected }.");
  const fields: Record<string, unknown> = {};
  const vars = new Map<string, unknown>();
  const assertions: unknown[] = [];
  for (const [column, written] of Object.entries(row.value)) {
    const name = knownName(column, context.wanted);
    const isFile = isRecord(written) && typeof written.file === "string" && Object.keys(written).length === 1;
    const value = isFile ? context.files.caseValue(String(written.file), row.directory, row.place) : written;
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
    } else if (!isBlank(value) && !(name === "skip" && NOT_SKIPPED.test(asText(value).trim()))) {
      fields[name] =
        LIST_FIELDS.includes(name) && typeof value === "string" ? (tryJson(value) ?? value) : value;
    }
  }
  if (assertions.length > 0) fields.checks = [fields.checks ?? [], assertions].flat();
  return { fields, vars: Object.fromEntries(vars) };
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
