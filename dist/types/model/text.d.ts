/** Thai to Myanmar, Khmer, Japanese and Chinese. */
export declare const UNSPACED_SCRIPT: RegExp;
/** With one spelling for each accented letter and line end. */
export declare function normalisedText(text: string, ignoreCase: boolean): string;
export declare function plainText(value: unknown, ignoreCase: boolean): string;
/** With the apostrophes, quotes, hyphens and spaces of a keyboard. */
export declare function withPlainPunctuation(text: string): string;
/** Without the markup, quotes and full stop around an answer. Signs that may carry meaning stay, as in C++ and -7. */
export declare function undecorated(answer: string): string;
export declare function countWords(text: string): number;
