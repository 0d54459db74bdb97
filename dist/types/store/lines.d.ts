import type * as z from "zod";
/** Whole lines only: a last line with no end was cut off by a crash. */
export declare function linesOf(path: string, chunkBytes?: number): AsyncGenerator<string>;
export declare function firstLineOf(path: string): Promise<string | undefined>;
/** Parses something that we stored, and names the likely cause where it will not. */
export declare function parseStored<Schema extends z.ZodType>(schema: Schema, text: string, place: string, remedy: string): z.output<Schema>;
/** Writes beside the file and renames, so that it is replaced whole or not at all. */
export declare function writeWhole(path: string, text: string): void;
