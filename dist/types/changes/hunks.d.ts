export interface TextHunk {
    /** In the new text, from 1: its first added line, or the line that follows a deletion. */
    line: number;
    added: string[];
    removed: string[];
}
export interface Hunk extends TextHunk {
    /** From the suite's folder. For a setting, or a prompt that stands in the suite, the suite's own file. */
    file: string;
}
/** In prose each added line stands alone. In code, half of an addition might not run. */
export declare function hunksBetween(before: readonly string[], after: readonly string[], isProse: boolean): TextHunk[];
/** The new text with these hunks undone. They must be in the order of the text. */
export declare function withoutHunks(text: string, hunks: readonly TextHunk[]): string;
/** In the form that `git apply` takes. */
export declare function patchBetween(path: string, from: string, to: string): string;
