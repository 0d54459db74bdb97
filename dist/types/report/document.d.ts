import type { TextDiff } from "../compare/text-diff.ts";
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
} | {
    kind: "verbatim";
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
    kind: "fold";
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
}
/** From the fullest report to the barest. Examples go first, the outcome and failing gates never. */
export declare const SHRINKING: readonly Limits[];
export type Report = (limits: Limits) => Block[];
export declare function text(sentence: string | false | undefined): Block[];
export declare function list(items: readonly (string | false | undefined)[], most?: number): Block[];
export declare function table<T>(head: string[], items: readonly T[], row: (item: T) => string[], most?: number): Block[];
export declare function fold(title: string, blocks: Block[]): Block[];
/** Draws a sentence's three kinds of text, each in its own way. */
export declare function drawSentence(sentence: string, draw: Record<"plain" | "bold" | "quoted", (text: string) => string>): string;
