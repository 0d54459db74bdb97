export interface TextDiff {
    name: string;
    /** Each starts with a space, +, - or @@. */
    lines: string[];
}
export declare function diffTexts(name: string, before?: readonly string[], after?: readonly string[]): TextDiff;
