import { dirname, extname } from "node:path";
import { StillgoodError } from "../common/errors.ts";
import { readJsonLines, readText, type Row, shown } from "../common/files.ts";
import { isRecord } from "../common/values.ts";
import { readTable } from "./csv.ts";
import type { SuiteFiles } from "./suite-files.ts";
import { parseYaml } from "./yaml.ts";

export interface CaseRow extends Row {
  /** Where the case's `{ file }` paths start from. */
  directory: string;
}

/** The rows of every case file that a path or glob names. */
export function readCaseFiles(
  pattern: string,
  files: SuiteFiles,
  isKnownColumn: (name: string) => boolean,
): CaseRow[] {
  return files.matching(pattern).flatMap((name) => {
    const path = files.locate(name);
    const rows = readRows(path, isKnownColumn);
    if (rows.length === 0) throw new StillgoodError("bad-suite", `${shown(path)}: holds no cases. Add some.`);
    const directory = dirname(path);
    return rows.map((row) => ({ ...row, directory }));
  });
}

/** The rows of a CSV, TSV, JSON Lines, JSON or YAML file. */
export function readRows(path: string, isKnownColumn: (name: string) => boolean): Row[] {
  switch (extname(path).toLowerCase()) {
    case ".csv":
    case ".tsv":
      return readTable(readText(path), shown(path), isKnownColumn);
    case ".jsonl":
    case ".ndjson":
      return readJsonLines(path);
    case ".json":
    case ".yaml":
    case ".yml":
      return readList(path);
    default:
      throw new StillgoodError("bad-suite", `${shown(path)}: save it as .csv, .tsv, .jsonl, .json or .yaml.`);
  }
}

function readList(path: string): Row[] {
  const { value, placeOf, asTyped } = parseYaml(readText(path), shown(path));
  const [list, start] = isRecord(value) ? [value.cases, ["cases"]] : [value ?? [], []];
  if (!Array.isArray(list))
    throw new StillgoodError("bad-suite", `${shown(path)}: must hold a list of cases.`);
  return list.map((_, index) => ({ value: asTyped([...start, index]), place: placeOf([...start, index]) }));
}
