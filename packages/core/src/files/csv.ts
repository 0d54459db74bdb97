import { type Options, parse } from "csv-parse/sync";
import { codeOf, messageOf, StillgoodError } from "../common/errors.ts";
import type { Row } from "../common/files.ts";
import { count } from "../common/numbers.ts";
import { quote } from "../common/words.ts";

interface Line {
  cells: string[];
  number: number;
}

const QUOTING =
  'Put a cell that holds a separator, quote or line break in "double quotes", and double its own quotes.';
/** How far down the header may stand, below titles and notes. */
const HEADER_WITHIN = 20;

/** Reads a spreadsheet's export. The header is the first row that names a column which the suite knows. */
export function readTable(text: string, file: string, isKnownColumn: (name: string) => boolean): Row[] {
  const { delimiter, header } = findHeader(text, isKnownColumn);
  if (!header) return [];
  const names = header.cells.map((cell) => cell.trim());
  const twice = names.find((name, index) => name !== "" && names.indexOf(name) !== index);
  if (twice) throw problem(file, header.number, `two columns are called ${quote(twice)}. Rename one.`);

  // Who types a space after each comma of the header does so in every row, and means none of them.
  const ltrim = header.cells.length > 1 && header.cells.slice(1).every((cell) => cell.startsWith(" "));
  return strictLines(text, file, { delimiter, ltrim, from_line: header.number })
    .slice(1)
    .map(({ cells, number }) => {
      const stray = cells.findIndex((cell, index) => !names[index] && cell.trim() !== "");
      if (stray >= 0)
        throw problem(file, number, `cell ${stray + 1} has no column name above it. ${QUOTING}`);
      if (cells.every((cell, index) => cell.trim() === names[index])) {
        throw problem(file, number, "repeats the header. Remove this row.");
      }
      const entries = names.flatMap((name, index) =>
        name && index < cells.length ? [[name, cells[index]]] : [],
      );
      return { value: Object.fromEntries(entries) as unknown, place: `${file}:${number}` };
    });
}

function findHeader(text: string, isKnown: (name: string) => boolean): { delimiter: string; header?: Line } {
  const candidates = [",", ";", "\t"].map((delimiter) => {
    const top = lines(text, {
      delimiter,
      to: HEADER_WITHIN,
      relax_quotes: true,
      skip_records_with_error: true,
    });
    const known = (line?: Line): number => count(line?.cells ?? [], (cell) => isKnown(cell.trim()));
    const header = top.find((line) => known(line) > 1) ?? top.find((line) => known(line) > 0) ?? top[0];
    return { delimiter, header, known: known(header), width: header?.cells.length ?? 0 };
  });
  return candidates.reduce((best, next) =>
    (next.known - best.known || next.width - best.width) > 0 ? next : best,
  );
}

function strictLines(text: string, file: string, options: Options): Line[] {
  try {
    return lines(text, options);
  } catch (error) {
    // A quote in the middle of a bare cell, as in `5" pipe` or JSON, has one reading only.
    if (codeOf(error) === "INVALID_OPENING_QUOTE")
      return strictLines(text, file, { ...options, relax_quotes: true });
    const { lines: number = 1 } = error as { lines?: number };
    throw problem(file, number, `${messageOf(error)}. ${QUOTING}`);
  }
}

function lines(text: string, options: Options): Line[] {
  const found: Line[] = [];
  parse(text, {
    ...options,
    record_delimiter: "\n",
    relax_column_count: true,
    on_record(cells: string[], { lines: last }) {
      const joined = cells.join("");
      if (joined.trim() !== "") found.push({ cells, number: last - joined.split("\n").length + 1 });
      return cells;
    },
  });
  return found;
}

function problem(file: string, line: number, text: string): StillgoodError {
  return new StillgoodError("bad-suite", `${file}:${line}: ${text}`);
}
