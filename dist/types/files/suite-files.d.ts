import { Attachment } from "../common/attachment.ts";
import type { TextSource } from "../common/schema.ts";
interface Code {
    module?: string;
    command?: string[];
    function?: unknown;
}
/** Reads the files that a suite names, and remembers them: a change to any of them can change its result. */
export declare class SuiteFiles {
    #private;
    readonly directory: string;
    /** Paths and globs, relative to the suite. */
    readonly used: Set<string>;
    /** For each module or command, the absolute paths of the files that it starts from. A command may name none. */
    readonly programs: string[][];
    constructor(directory: string);
    /** The absolute path of a file that must exist. */
    locate(path: string): string;
    text(source: TextSource): string;
    /** What a case's `{ file }` holds: text, or an image or a PDF. */
    value(path: string, trim: boolean, place: string): string | Attachment;
    object(source: string | Record<string, unknown>): Record<string, unknown>;
    /** A case's `{ file }`. Its text goes to the model and into reports, so it must come from the repository. */
    locateCaseFile(path: string, caseDirectory: string, place: string): string;
    /** The files that a path or glob names, relative to the suite. */
    matching(pattern: string, excluded?: readonly string[]): string[];
    /** Whether `matching` would find this file, were it there. */
    wouldMatch(pattern: string, absolute: string): boolean;
    /** The texts that `track` freezes. They end up in git and in comments, so ignored files stay out. */
    tracked(patterns: readonly string[]): Record<string, string>;
    /** A hash of the code behind a module, command or function, so that an edit under the same name shows. */
    codeHash(code: Code): string | undefined;
    /** A function's source; or a module, or the files that a command names, and the local files that they import. */
    codeTexts({ module, command, function: call }: Code): string[];
    /** Texts that are to be frozen in git and shown in comments. Of one that git ignores, only a hash is. */
    publishable(paths: readonly string[]): Record<string, string>;
}
/** Web frameworks name folders `(chat)`, which a glob would take for a group. */
export declare function literalParentheses(pattern: string): string;
/** Each file is asked of its own repository, which may be a submodule. */
export declare function ignoredByGit(paths: readonly string[]): Set<string>;
export {};
