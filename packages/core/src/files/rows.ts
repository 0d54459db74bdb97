import { extname } from "node:path";
import { StillgoodError } from "../common/errors.ts";
import { readJsonLines, readText, type Row, shown } from "../common/files.ts";
import { Spelled } from "../common/spelled.ts";
import { isRecord, mapValues } from "../common/values.ts";
import { readTable } from "./csv.ts";
import { parseYaml } from "./yaml.ts";

/** The one of `names` that a column means, whatever its letter case and padding. */
export function columnMeant(column: string, names: readonly string[]): string | undefined {
  const name = column.trim();
  return names.includes(name) ? name : names.find((known) => known.toLowerCase() === name.toLowerCase());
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
  const { placeOf, asTyped } = parseYaml(readText(path), shown(path));
  const value = asTyped();
  const [list, start] = isRecord(value) ? [value.cases, ["cases"]] : [value ?? [], []];
  if (!Array.isArray(list))
    throw new StillgoodError("bad-suite", `${shown(path)}: must hold a list of cases.`);
  return list.map((item, index) => yamlRow(item, placeOf([...start, index])));
}

/** A field such as `007` or `1.10` is text, as it would be in a spreadsheet. */
export function yamlRow(value: unknown, place: string): Row {
  if (!isRecord(value)) return { value, place };
  const isRespelt = (item: unknown): item is Spelled =>
    item instanceof Spelled && typeof item.value === "number" && item.text !== String(item.value);
  const untyped = Object.keys(value).filter((key) => isRespelt(value[key]));
  return { value: mapValues(value, (item) => (isRespelt(item) ? item.text : item)), place, untyped };
}
