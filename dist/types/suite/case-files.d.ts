import { type Row } from "../common/files.ts";
import type { SuiteFiles } from "./suite-files.ts";
export interface CaseRow extends Row {
    /** Where the case's `{ file }` paths start from. */
    directory: string;
}
/** The rows of every case file that a path or glob names. */
export declare function readCaseFiles(pattern: string, files: SuiteFiles, isKnownColumn: (name: string) => boolean): CaseRow[];
/** The rows of a CSV, TSV, JSON Lines, JSON or YAML file. */
export declare function readRows(path: string, isKnownColumn: (name: string) => boolean): Row[];
