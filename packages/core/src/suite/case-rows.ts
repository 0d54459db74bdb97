/** From a row of a case file to a case's fields and variables. */
import { dirname } from "node:path";
import { distance } from "fastest-levenshtein";
import { Attachment } from "../common/attachment.ts";
import { messageOf, StillgoodError } from "../common/errors.ts";
import { type Row, shown } from "../common/files.ts";
import { nonEmpty, settings } from "../common/schema.ts";
import { asText, isRecord, isStructured, mapValues, unique, valueAt } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import { assertionInCell, checkFromAssertion, isAssertionColumn } from "../files/assertions.ts";
import { columnMeant, readRows } from "../files/rows.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import { asJson } from "../model/json-text.ts";
import type { Variables } from "../model/template.ts";
import * as z from "zod";

export interface CaseRow extends Row {
  /** Where the case's `{ file }` paths start from. */
  directory: string;
}

const FIELDS = ["id", "family", "skip", "expected", "checks", "messages", "turns", "toolResults"];
const LIST_FIELDS = ["checks", "messages", "turns", "toolResults"];
/** How people and their spreadsheets say no, or nothing. */
const NOT_SKIPPED =
  /^(f|false|falsch|falso|faux|onwaar|ложь|n|no|nope|non|nein|nee|nej|nei|nie|não|nao|ne|hayır|нет|否|いいえ|아니요|n\/?a|#n\/a|none|null|nil|nan|off|0+([.,]0+)?|[-–—]+|☐)\.?$/i;

export const mappedFileSchema = settings({
  file: nonEmpty,
  columns: z
    .record(z.string(), nonEmpty)
    .describe("For each field or variable, the column or path in the file that holds it."),
});
export type MappedFile = z.output<typeof mappedFileSchema>;

/** The field or variable that a column means, whatever its letter case and padding. */
function knownName(column: string, wanted: readonly string[]): string | undefined {
  const plain = column.trim().toLowerCase();
  return isAssertionColumn(plain)
    ? plain
    : (FIELDS.find((field) => field.toLowerCase() === plain) ?? columnMeant(column, wanted));
}

/** The rows of every case file that a path or glob names. `wanted` are the variables that the suite's templates use. */
export function readCaseFiles(
  { file, columns }: MappedFile,
  files: SuiteFiles,
  wanted: readonly string[],
): CaseRow[] {
  const known = [...wanted, ...Object.values(columns)];
  return files.matching(file).flatMap((name) => {
    const path = files.locate(name);
    const rows = readRows(path, (column) => knownName(column, known) !== undefined);
    if (rows.length === 0) throw new StillgoodError("bad-suite", `${shown(path)}: holds no cases. Add some.`);
    const directory = dirname(path);
    return withColumnsMapped(rows, columns).map((row) => ({ ...row, directory }));
  });
}

/** A column that is mapped is no longer a variable under its old name, or the target would be given its answer. */
function withColumnsMapped(rows: Row[], columns: MappedFile["columns"]): Row[] {
  const mappings = Object.entries(withHistoryMapped(columns));
  if (mappings.length === 0) return rows;
  const names = unique(rows.flatMap(({ value }) => (isRecord(value) ? Object.keys(value) : [])));
  const sources = mappings.map(([field, path]) => {
    const [root = ""] = columnMeant(path, names) ? [path] : path.split(/[.[]/);
    const column = columnMeant(root, names);
    if (!column)
      throw rowError(
        rows[0]!,
        `has no column ${quote(root)}, which \`columns\` names. ${suggest(root, names)}`,
      );
    return { field, column, rest: path.slice(root.length) };
  });
  const isReplaced = (key: string): boolean =>
    sources.some(({ field, column }) => key === column || key.toLowerCase() === field.toLowerCase());
  const answerAt = answerInHistory(sources);
  return rows.map(({ value, place, untyped }) => {
    if (!isRecord(value)) return { value, place };
    const mapped = sources.map(
      ({ field, column, rest }) =>
        [field, rest ? valueAt(asJson(value[column]), `.${rest}`) : value[column]] as const,
    );
    const fields = Object.fromEntries([
      ...Object.entries(value).filter(([key]) => !isReplaced(key)),
      ...mapped,
    ]);
    const history = asJson(fields.messages);
    return {
      value:
        answerAt !== undefined && Array.isArray(history)
          ? { ...fields, messages: history.slice(0, answerAt) }
          : fields,
      place,
      untyped: untyped && [
        ...untyped,
        ...sources.flatMap(({ field, column, rest }) => (!rest && untyped.includes(column) ? field : [])),
      ],
    };
  });
}

/** Taking the answer out of the column `messages` leaves the rest of that column as the history. */
function withHistoryMapped(columns: MappedFile["columns"]): MappedFile["columns"] {
  const readers = Object.keys(columns).filter((field) => /^messages[.[]/i.test(columns[field]!));
  return readers.join() === "expected" ? { messages: "messages", ...columns } : columns;
}

/** The position of the message that `expected` is taken from, as in a file for fine-tuning. The history ends before it. */
function answerInHistory(
  sources: readonly { field: string; column: string; rest: string }[],
): number | undefined {
  const [history, answer] = ["messages", "expected"].map((name) => {
    const source = sources.find(({ field }) => field.toLowerCase() === name);
    return source && [source.column, ...source.rest.split(/[.[\]]/).filter(Boolean)];
  });
  const position = history?.every((key, index) => key === answer?.[index]) && answer?.[history.length];
  return position && /^-?\d+$/.test(position) ? Number(position) : undefined;
}

export function splitRow(
  row: CaseRow,
  files: SuiteFiles,
  wanted: readonly string[],
): {
  fields: Record<string, unknown>;
  vars: Variables;
  fileVariables: Record<string, string>;
  untyped?: string[];
} {
  if (!isRecord(row.value)) throw rowError(row, "a case must be an object, such as { id, input, expected }.");
  const fields: Record<string, unknown> = {};
  const vars = new Map<string, unknown>();
  const fileVariables: Record<string, string> = {};
  const assertions: unknown[] = [];
  for (const [column, written] of Object.entries(row.value)) {
    const name = knownName(column, wanted);
    const read = (reference: FileReference): string | Attachment =>
      files.value(
        files.locateCaseFile(reference.file, row.directory, row.place),
        reference.trim === true,
        row.place,
      );
    const file = isFileReference(written)
      ? files.locateCaseFile(written.file, row.directory, row.place)
      : undefined;
    // Inside a field, `{ file }` belongs to a check or is an expected value.
    const isField = FIELDS.includes(name ?? "");
    const value = isFileReference(written)
      ? read(written)
      : isField
        ? written
        : withFilesRead(written, read, row);
    if (value instanceof Attachment && isField)
      throw rowError(row, `${quote(column)} cannot be an image or a PDF. Only a variable can.`);
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      throw rowError(row, `${quote(column)} is too long a number to keep its digits. Put it in quotes.`);
    }
    if (name === undefined) refuseMisspeltField(column, value, row);
    if (name !== undefined && (Object.hasOwn(fields, name) || vars.has(name))) {
      throw rowError(row, `two fields mean ${quote(name)}. Rename one.`);
    }
    if (name !== undefined && isAssertionColumn(name)) {
      if (!isBlank(value)) assertions.push(checkInCell(asText(value), row));
    } else if (name === undefined || !FIELDS.includes(name)) {
      if (value !== undefined) vars.set(name ?? column.trim(), value);
      if (file !== undefined) fileVariables[name ?? column.trim()] = file;
    } else if (!isBlank(value) && !(name === "skip" && NOT_SKIPPED.test(asText(value).trim()))) {
      fields[name] = LIST_FIELDS.includes(name) ? asJson(value) : value;
    }
  }
  if (assertions.length > 0) fields.checks = [fields.checks ?? [], assertions].flat();
  const untyped = row.untyped?.map((column) => knownName(column, wanted) ?? column);
  return { fields, vars: Object.fromEntries(vars), fileVariables, untyped };
}

interface FileReference {
  file: string;
  trim?: true;
}

function isFileReference(value: unknown): value is FileReference {
  return (
    isRecord(value) &&
    typeof value.file === "string" &&
    Object.keys(value).every((key) => key === "file" || (key === "trim" && value.trim === true))
  );
}

/** A variable with each `{ file }` inside its lists and objects read. */
function withFilesRead(value: unknown, read: (reference: FileReference) => unknown, row: CaseRow): unknown {
  if (Array.isArray(value)) return value.map((item) => withFilesRead(item, read, row));
  // A suite that is defined in code may hold any object.
  if (!isRecord(value) || value.constructor?.name !== "Object") return value;
  if (!isFileReference(value)) return mapValues(value, (item) => withFilesRead(item, read, row));
  try {
    return read(value);
  } catch (error) {
    const problem = messageOf(error).replace(`${row.place}: `, "");
    throw rowError(row, `${problem} If this { file } is plain data, give it a second key.`);
  }
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

function checkInCell(cell: string, row: CaseRow): unknown {
  const assertion = assertionInCell(cell);
  const check = checkFromAssertion(assertion);
  if (!check)
    throw rowError(row, `no check matches ${quote(assertion.type)}. Port it as a \`custom\` check.`);
  return check;
}

/** Any other key is a variable, so a misspelt field would silently stop guarding its case. */
function refuseMisspeltField(column: string, value: unknown, row: CaseRow): void {
  const name = column.trim().toLowerCase();
  if (isStructured(value) && ["assert", "vars"].includes(name)) {
    const fix =
      "Write variables at the top level and assertions as `checks`, or run `stillgood init --from`.";
    throw rowError(row, `${quote(column)} is promptfoo's key. ${fix}`);
  }
  const meant = ["expected", "family", "checks"].find((field) => distance(name, field) === 1);
  if (meant)
    throw rowError(row, `unknown key ${quote(column)}. Did you mean ${quote(meant)}? If not, rename it.`);
}

export function rowError({ place }: Row, text: string): StillgoodError {
  return new StillgoodError("bad-suite", `${place}: ${text}`);
}
