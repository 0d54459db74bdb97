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
/** The parser needs some delimiter, and no text holds this noncharacter. */
const NO_DELIMITER = "\uffff";

/** Reads a spreadsheet's export. */
export function readTable(text: string, file: string, isKnownColumn: (name: string) => boolean): Row[] {
  const { delimiter, header } = findHeader(text, file, isKnownColumn);
  if (!header) return [];
  const names = header.cells.map((cell) => cell.trim());
  const twice = names.find((name, index) => name !== "" && names.indexOf(name) !== index);
  if (twice) throw problem(file, header.number, `two columns are called ${quote(twice)}. Rename one.`);

  // Who types a space after each comma of the header does so in every row, and means none of them.
  const ltrim = header.cells.length > 1 && header.cells.slice(1).every((cell) => cell.startsWith(" "));
  const rows = strictLines(text, file, { delimiter, ltrim, from_line: header.number }).slice(1);
  // A separator at the end of every row is a habit. In some rows only, or before a space, it has shifted a cell.
  const endsAlike = rows.every(
    ({ cells }) => cells.length === rows[0]?.cells.length && !cells.some((cell) => cell.startsWith(" ")),
  );
  return rows.map(({ cells, number }) => {
    const stray = cells.findIndex(
      (cell, index) => !names[index] && (cell.trim() !== "" || (index >= names.length && !endsAlike)),
    );
    if (stray >= 0) throw problem(file, number, `cell ${stray + 1} has no column name above it. ${QUOTING}`);
    if (swallowsRows(cells, delimiter, names.length)) {
      throw problem(
        file,
        number,
        `a quote opens here and closes some lines on, and the lines between look like rows. ${QUOTING} If they are one cell, use JSON Lines.`,
      );
    }
    if (cells.every((cell, index) => cell.trim() === names[index])) {
      throw problem(file, number, "repeats the header. Remove this row.");
    }
    const entries = names.flatMap((name, index) =>
      name && index < cells.length ? [[name, cells[index]]] : [],
    );
    return { value: Object.fromEntries(entries) as unknown, place: `${file}:${number}`, untyped: names };
  });
}

function findHeader(
  text: string,
  file: string,
  isKnown: (name: string) => boolean,
): { delimiter: string; header?: Line } {
  const candidates = [",", ";", "\t"].map((delimiter) => {
    const top = lines(text, {
      delimiter,
      to: HEADER_WITHIN,
      relax_quotes: true,
      skip_records_with_error: true,
    });
    const known = (line?: Line): number => count(line?.cells ?? [], (cell) => isKnown(cell.trim()));
    const header = headerAmong(top, known);
    return { delimiter, header, known: known(header), width: header?.cells.length ?? 0, top };
  });
  const best = candidates.reduce((one, next) =>
    (next.known - one.known || next.width - one.width) > 0 ? next : one,
  );
  if (best.width !== 1) return best;
  // A file of one column has no separator, so its cells keep their commas. Rows that all split alike leave that in doubt.
  const split = candidates.find(({ top }) => {
    const [first, ...others] = top.filter(({ number }) => number > best.header!.number);
    return (
      others.length > 0 &&
      first!.cells.length > 1 &&
      others.every(({ cells }) => cells.length === first!.cells.length)
    );
  });
  if (split && best.known === 0) {
    throw problem(
      file,
      best.header!.number,
      `every row holds ${quote(split.delimiter)}, but this line names one column. If it is a title, remove it. ${QUOTING}`,
    );
  }
  return { delimiter: NO_DELIMITER, header: best.header };
}

/** Only titles and notes stand above a header, so a data row that happens to hold a column's name is not taken for it. */
function headerAmong(top: readonly Line[], known: (line: Line) => number): Line | undefined {
  const width = ({ cells }: Line): number => count(cells, (cell) => cell.trim() !== "");
  const [first = top[0], ...others] = top.filter((line) => width(line) > 1);
  if (!first || width(first) < 2) return first && headerOfOneColumn(top, known);
  const isHeader = (line: Line): boolean =>
    known(line) > known(first) && (width(line) > width(first) || known(line) === width(line));
  const header = known(first) > 1 ? first : (others.find(isHeader) ?? first);
  const single = headerOfOneColumn(top, known);
  return isCellOfOneColumn(header, single, top, known) ? single : header;
}

/** With one column, a title is as wide as the header. Only a comment mark or an empty row sets it apart. */
function headerOfOneColumn(top: readonly Line[], known: (line: Line) => number): Line {
  const [first = top[0]!, second] = top.filter(({ cells }) => !/^(# |sep=)/.test(cells[0]!));
  if (!second || second.number === first.number + 1 || known(first) > 0) return first;
  const hasSpace = ({ cells }: Line): boolean => cells.join().trim().includes(" ");
  return known(second) > 0 || (hasSpace(first) && !hasSpace(second)) ? second : first;
}

/** Whether a line that looks like a header under a title is only a text with a separator in it, under a header of one column. */
function isCellOfOneColumn(
  line: Line,
  single: Line,
  top: readonly Line[],
  known: (line: Line) => number,
): boolean {
  if (line.number <= single.number || single.cells.length > 1 || known(line) > 1) return false;
  const below = top.slice(top.indexOf(line) + 1);
  const areMostlySplit = 2 * count(below, ({ cells }) => cells.length > 1) > below.length;
  if (!areMostlySplit) return true;
  return known(line) === 0 && (known(single) > 0 || line.cells.some((cell) => cell.startsWith(" ")));
}

/** Whether a cell of several lines would, without its quotes, be as many whole rows. Prose has a space after its commas. */
function swallowsRows(cells: readonly string[], delimiter: string, columns: number): boolean {
  if (columns < 2 || !cells.some((cell) => cell.includes("\n") && !cell.includes(`${delimiter} `)))
    return false;
  const bare = cells.join(delimiter).split("\n");
  return bare.every((line) => line.split(delimiter).length === columns);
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
