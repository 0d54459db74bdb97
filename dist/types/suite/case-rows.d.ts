import { StillgoodError } from "../common/errors.ts";
import { type Row } from "../common/files.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Variables } from "../model/template.ts";
import * as z from "zod";
export interface CaseRow extends Row {
    /** Where the case's `{ file }` paths start from. */
    directory: string;
}
export declare const mappedFileSchema: z.ZodObject<{
    file: z.ZodString;
    columns: z.ZodRecord<z.ZodString, z.ZodString>;
}, z.core.$strict>;
export type MappedFile = z.output<typeof mappedFileSchema>;
/** The rows of every case file that a path or glob names. `wanted` are the variables that the suite's templates use. */
export declare function readCaseFiles({ file, columns }: MappedFile, files: SuiteFiles, wanted: readonly string[]): CaseRow[];
export declare function splitRow(row: CaseRow, files: SuiteFiles, wanted: readonly string[]): {
    fields: Record<string, unknown>;
    vars: Variables;
    fileVariables: Record<string, string>;
    untyped?: string[];
};
export declare function rowError({ place }: Row, text: string): StillgoodError;
