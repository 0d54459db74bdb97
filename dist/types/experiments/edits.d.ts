import { type TextHunk } from "../changes/hunks.ts";
import { type FrozenText } from "../model/frozen-text.ts";
import type { Session } from "../run/session.ts";
import type { FrozenConfig } from "../run/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import type { Version } from "./experiments.ts";
import { type FeatureText } from "./feature-texts.ts";
export interface Hunk extends TextHunk {
    /** From the suite's folder. For a setting, or a prompt that stands in the suite, the suite's own file. */
    file: string;
}
export type Edit = {
    hunk: Hunk;
} & ({
    text: FeatureText;
    inText: TextHunk;
    isWhole: boolean;
} | {
    settings: string[];
});
export declare class Edits {
    #private;
    readonly all: Edit[];
    /** What changed and cannot be undone in an experiment. */
    readonly fixed: string[];
    constructor({ suite, today }: Session, approved: FrozenConfig);
    get texts(): FeatureText[];
    /** Today's feature with these edits undone. */
    without(undone: readonly Edit[]): Version;
    /** Undoes these edits, where each is to a file of its own. Its paths start at the root of the repository. */
    patchFor(undone: readonly Edit[], redact: (text: string) => string): string | undefined;
}
export declare function frozenIn({ prompts, sharedFiles }: FrozenConfig, { key }: FeatureText): FrozenText | undefined;
/** The first line of the suite's file that matches. Where there is none, the name and the line that are given. */
export declare function placeInSuite({ directory, file }: Suite, sought: string | RegExp, name: string, line: number): Pick<Hunk, "file" | "line">;
