import type { FileChange } from "../changes/change.ts";
import { type Hunk, type TextHunk } from "../changes/hunks.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { type ChangedFile } from "./changed-files.ts";
import type { Version } from "./experiments.ts";
import { type FeatureText } from "./feature-texts.ts";
/** One hunk, as it is shown, and what it belongs to: a text that the baseline keeps, a file of the app, or the target. */
type Part = {
    hunk: Hunk;
} & ({
    text: FeatureText;
    inText: TextHunk;
    isWhole: boolean;
} | {
    file: ChangedFile;
    inText: TextHunk;
} | {
    settings: string[];
});
/** One hunk, or several that must be undone together. */
export interface Edit {
    parts: Part[];
    /** Set for an edit to a file of the app: its path, and whether the app's code imports or names it. */
    appFile?: {
        path: string;
        isLoaded: boolean;
    };
}
export declare class Edits {
    #private;
    /** The prompts and settings come first, then the files that the app loads, then all others. */
    all: Edit[];
    /** What changed and cannot be undone in an experiment. */
    readonly fixed: string[];
    /** Why undoing all of them may not give the old app. */
    readonly doubt: string | undefined;
    /** `change` is undefined where git cannot tell it. */
    constructor(session: Session, baseline: FrozenConfig, change: FileChange | undefined);
    get texts(): FeatureText[];
    /** Today's feature with these edits undone. */
    without(undone: readonly Edit[]): Version;
    /** Each changed file that reaches the target only if the app reads it, with a version that lacks just that file. */
    filesToProve(): {
        name: string;
        without: Version;
    }[];
    /** Undoes these edits, where each is to a file of its own. Its paths start at the root of the repository. */
    patchFor(undone: readonly Edit[], redact: (text: string) => string): string | undefined;
}
export declare function partsOf(edits: readonly Edit[]): Part[];
/** The first line of the suite's file that matches. Where there is none, the name and the line that are given. */
export declare function placeInSuite({ directory, file }: Suite, sought: string | RegExp, name: string, line: number): Pick<Hunk, "file" | "line">;
export {};
