import type { FileChange } from "../changes/change.ts";
import { type TextHunk } from "../changes/hunks.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import type { Session } from "../session/session.ts";
import type { FileContent } from "./scratch-copy.ts";
export declare class ChangedFile {
    #private;
    /** From the root of the repository. */
    readonly path: string;
    readonly hunks: TextHunk[];
    /** Today's text, where both sides are text and the file is still there. */
    readonly text: string | undefined;
    constructor(root: string, path: string, before: FileContent | undefined, mode: string | undefined);
    /** Undefined where the file is then not there. */
    without(undone: readonly TextHunk[]): FileContent | undefined;
}
/** Leaves out a file whose old content is not at hand: a submodule, one in Git LFS, or one that was never committed. */
export declare function readChangedFiles({ repository, base }: FileChange, paths: readonly string[]): ChangedFile[];
/** A file that the suite names, as git knows it: from the root of the repository, with its links followed. */
export declare function pathInRepository(root: string, directory: string, file: string): string;
/**
 * The prompts and settings without a pull request. The base branch may have edited them since the baseline, and that
 * is no part of the change. What stands in a suite file that the change edits is known only from the baseline.
 */
export declare function configAtMergeBase({ suite, today, context }: Session, { repository, base, paths }: FileChange, approved: FrozenConfig): FrozenConfig;
