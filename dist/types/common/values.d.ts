export declare function isRecord(value: unknown): value is Record<string, unknown>;
/** A list or an object, as opposed to one value. */
export declare function isStructured(value: unknown): boolean;
/** Text as it is, a number as it was typed, and anything else as JSON. */
export declare function asText(value: unknown): string;
/** JSON with each number as it was typed. */
export declare function toJson(value: unknown): string;
export declare function hasSpelling(value: unknown): boolean;
/** A deep copy of plain data, in which each spelled value is an ordinary one. `except` names keys to leave alone. */
export declare function plainValue(value: unknown, except?: readonly string[]): unknown;
/** Deeper values would overflow the stack of whatever walks them, JSON.stringify included. */
export declare const MAX_DEPTH = 500;
/** A value that contains itself is too deep as well. */
export declare function isTooDeep(value: unknown, room?: number): boolean;
/** The parsed value, or undefined where the text is not JSON or is nested too deeply. */
export declare function tryJson(text: string): unknown;
/** Like `tryJson`, but a number for which `isKept` holds keeps its spelling. By default, one too long for JavaScript. */
export declare function exactJson(text: string, isKept?: RegExp): unknown;
/** For JSON that a person wrote, where `2.0` may well be a version. */
export declare function jsonAsTyped(text: string): unknown;
/**
 * Follows a path such as `choices.0.text` or `choices[0].text`. The path `$` is the value itself. `[-1]` is a list's last
 * item, and `[*]` gives a list of what the rest of the path finds in each item.
 */
export declare function valueAt(root: unknown, path: string): unknown;
/** A copy of a JSON value with every string passed through `change`. */
export declare function mapStrings(value: unknown, change: (text: string) => unknown): unknown;
export declare function stringsIn(value: unknown): string[];
/** Like `mapStrings`, for the keys too. */
export declare function mapTexts(value: unknown, change: (text: string) => string): unknown;
export declare function mapValues<T, U>(record: Readonly<Record<string, T>>, change: (value: T, key: string) => U): Record<string, U>;
export declare function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void;
export declare function unique<T>(items: Iterable<T>): T[];
/** A hash of a JSON value that does not depend on the order of its keys. */
export declare function hashOf(value: unknown): string;
/** For patterns that are shown to users or hashed in baselines. `RegExp.escape` writes `Hi there` as `\x48i\x20there`. */
export declare function escapeRegex(text: string): string;
/** A pattern for any of these phrases as whole words. The longest is tried first. */
export declare function wholePhrases(phrases: readonly string[], flags?: string): RegExp;
export declare function idsOf(items: readonly {
    id: string;
}[]): string[];
/** At most so many items, taken at even steps through the list. */
export declare function spreadOver<T>(items: readonly T[], most: number): T[];
