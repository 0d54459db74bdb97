/**
 * A report before it has a format: Markdown, the terminal and the HTML page all draw these blocks.
 * In a sentence, **bold** is our own emphasis and backticks hold text that is not ours (see `quote`).
 */
import type { TextDiff } from "../changes/text-diff.ts";
export type Tone = "good" | "bad" | "unsure";
export type Block = {
    kind: "title";
    text: string;
    tone?: Tone;
} | {
    kind: "heading";
    text: string;
} | {
    kind: "text";
    text: string;
} | {
    kind: "list";
    items: string[];
} | {
    kind: "table";
    head: string[];
    rows: string[][];
    groups?: (string | undefined)[];
} | {
    kind: "verbatim";
    text: string;
} | {
    kind: "patch";
    text: string;
} | {
    kind: "diff";
    diff: TextDiff;
} | {
    kind: "columns";
    columns: {
        title: string;
        blocks: Block[];
    }[];
} | {
    kind: "collapsible";
    title: string;
    blocks: Block[];
};
/** How much of each long part is shown. */
export interface Limits {
    examples: number;
    replyLength: number;
    rows: number;
    diffLines: number;
    diffs: number;
    /** Where a diff's lines are wrapped. */
    diffWidth?: number;
}
/** From the fullest report to the barest. Examples go first, the outcome and failing gates never. */
export declare const SHRINKING: readonly Limits[];
export type Report = (limits: Limits) => Block[];
export declare function text(sentence: string | false | undefined): Block[];
export declare function list(items: readonly (string | false | undefined)[], most?: number): Block[];
export declare function table<T>(head: string[], items: readonly T[], row: (item: T) => string[], most?: number, groupOf?: (item: T) => string): Block[];
export declare function collapsible(title: string, blocks: Block[]): Block[];
/** Draws a sentence's three kinds of text, each in its own way. */
export declare function drawSentence(sentence: string, draw: Record<"plain" | "bold" | "quoted", (text: string) => string>): string;
/** A report with one more sentence at its end, such as what to do next. */
export declare function followedBy(report: Report, sentence: string | false | undefined): Report;
/** A whole report as a part of another. */
export declare function asSection(blocks: readonly Block[]): Block[];
/** One of several suites' reports. Suites in different folders may share a name, so the file follows the title. */
export declare function withSuiteFile(report: Report, path: string): Report;
