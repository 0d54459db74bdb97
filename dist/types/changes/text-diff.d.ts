export interface TextDiff {
    name: string;
    /** Each starts with a space, +, - or @@. */
    lines: string[];
}
/** Past this many changed lines the search for the shortest diff is slow, and nobody would read it. */
export declare const MOST_EDITS = 1000;
export declare function diffTexts(name: string, before?: readonly string[], after?: readonly string[]): TextDiff;
