/** A user's file as text, with line ends made LF so that a Windows checkout is not a change. */
export declare function readText(path: string): string;
export declare function isFile(path: string): boolean;
/**
 * Not `util.parseEnv`, which takes the line after `KEY= ` for its value and cuts a value at an escaped quote.
 * A key that we misread is not blanked, so we read the file as the user's app does.
 */
export declare function parseDotenv(text: string): Record<string, string>;
/** A value from a file, with the `file:line` that errors about it should name. */
export interface Row {
    value: unknown;
    place: string;
    /** The keys whose text may stand for a number or a boolean, as in a spreadsheet, where nothing has a type. */
    untyped?: readonly string[];
}
export declare function readJsonLines(path: string): Row[];
/** A path as the user would type it from where they stand. */
export declare function shown(path: string): string;
/** Always with forward slashes, so that stored paths are the same on every system. */
export declare function relativePath(from: string, to: string): string;
export declare function repositoryRoot(directory: string): string | undefined;
/** Whether a file, with its links followed, is part of the work tree at `root`. */
export declare function isInside(root: string, path: string): boolean;
