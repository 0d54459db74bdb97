import { type Row } from "../common/files.ts";
/** The one of `names` that a column means, whatever its letter case and padding. */
export declare function columnMeant(column: string, names: readonly string[]): string | undefined;
/** The rows of a CSV, TSV, JSON Lines, JSON or YAML file. */
export declare function readRows(path: string, isKnownColumn: (name: string) => boolean): Row[];
/** A field such as `007` or `1.10` is text, as it would be in a spreadsheet. */
export declare function yamlRow(value: unknown, place: string): Row;
