import type { Row } from "../common/files.ts";
/** Reads a spreadsheet's export. */
export declare function readTable(text: string, file: string, isKnownColumn: (name: string) => boolean): Row[];
