import type { Row } from "../common/files.ts";
/** Reads a spreadsheet's export. The header is the first row that names a column which the suite knows. */
export declare function readTable(text: string, file: string, isKnownColumn: (name: string) => boolean): Row[];
