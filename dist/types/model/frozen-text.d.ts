import * as z from "zod";
/** Line by line, so that `git diff` shows an edit to one line as one line. */
export declare const frozenTextSchema: z.ZodObject<{
    file: z.ZodOptional<z.ZodString>;
    hash: z.ZodString;
    lines: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type FrozenText = z.output<typeof frozenTextSchema>;
export declare function freeze(text: string): FrozenText;
export declare function textOf(frozen: FrozenText | undefined): string | undefined;
