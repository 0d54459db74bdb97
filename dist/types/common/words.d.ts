/**
 * Marks a user's or a model's text inside one of our sentences. Every renderer shows what stands between
 * backticks literally, so the text must hold no backtick, line break or control character of its own.
 */
export declare function quote(text: string, maxLength?: number): string;
export declare function clip(text: string, maxLength: number): string;
/** The first few of a list, quoted, and how many more there are. */
export declare function quoteList(items: readonly string[], most?: number): string;
/** With commas between thousands. `toLocaleString` would load the locale data, which takes longer than a small run. */
export declare function whole(amount: number): string;
export declare function plural(amount: number, one: string, many?: string): string;
/** The known name that is close to what was written, or else all of them. */
export declare function suggest(written: string, known: readonly string[]): string;
export declare function didYouMean(written: string, known: readonly string[]): string | undefined;
export declare function percent(share: number, digits?: number): string;
/** A share as the fraction of `samples` that it is, such as 3/5, or else as a percentage. */
export declare function fractionOf(share: number, samples: number): string;
export declare function dollars(usd: number | null): string;
/** Without the control characters that could steer a terminal or reorder what a reader sees. */
export declare function inert(text: string): string;
/** CI runners obey `::command::` at the start of a log line, and `##[command]` anywhere in it. */
export declare function forLog(text: string): string;
