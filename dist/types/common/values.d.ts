export declare function isRecord(value: unknown): value is Record<string, unknown>;
/** Text as it is, and anything else as JSON. */
export declare function asText(value: unknown): string;
/** The parsed value, or undefined where the text is not JSON. */
export declare function tryJson(text: string): unknown;
/** Follows a path such as `choices.0.text` or `choices[0].text`. The path `$` is the value itself. */
export declare function valueAt(root: unknown, path: string): unknown;
/** A copy of a JSON value with every string passed through `change`. */
export declare function mapStrings(value: unknown, change: (text: string) => unknown): unknown;
export declare function mapValues<T, U>(record: Readonly<Record<string, T>>, change: (value: T, key: string) => U): Record<string, U>;
export declare function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]>;
export declare function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void;
export declare function unique<T>(items: Iterable<T>): T[];
/** A hash of a JSON value that does not depend on the order of its keys. */
export declare function hashOf(value: unknown): string;
export declare function escapeRegex(text: string): string;
/** A pattern for any of these phrases as whole words. The longest is tried first. */
export declare function wholePhrases(phrases: readonly string[], flags?: string): RegExp;
