import type { TextSource } from "./fields.ts";
/** Reads the files that a suite names, and remembers them: a change to any of them can change its result. */
export declare class SuiteFiles {
    #private;
    readonly directory: string;
    /** Paths and globs, relative to the suite. */
    readonly used: Set<string>;
    constructor(directory: string);
    /** The absolute path of a file that must exist. */
    locate(path: string): string;
    text(source: TextSource): string;
    object(source: string | Record<string, unknown>): Record<string, unknown>;
    /** A case's `{ file }`. Its text goes to the model and into reports, so it must come from the repository. */
    caseValue(path: string, caseDirectory: string, place: string): string;
    /** The files that a path or glob names, relative to the suite. */
    matching(pattern: string, excluded?: readonly string[]): string[];
    /** Whether `matching` would find this file, were it there. */
    wouldMatch(pattern: string, absolute: string): boolean;
    /** The texts that `track` freezes. They end up in git and in comments, so ignored files stay out. */
    tracked(patterns: readonly string[]): Record<string, string>;
    /** A hash of the code behind a module, command or function, so that an edit under the same name shows. */
    codeHash(code: {
        module?: string;
        command?: string[];
        function?: unknown;
    }): string | undefined;
    /** A module, or the files that a command names (such as `app.py`), and the local files that they import. */
    sourcesOf({ module, command }: {
        module?: string;
        command?: string[];
    }): string[];
}
/** Web frameworks name folders `(chat)`, which a glob would take for a group. */
export declare function literalParentheses(pattern: string): string;
