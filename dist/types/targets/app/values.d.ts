/** The only key of an object that stands in for a value which JSON cannot carry. It says what that value was. */
export declare const UNREADABLE = "stillgood:unreadable";
/** Awaits promises, and makes a list of a Set and an object of a Map. It runs in the process of the user's code. */
export declare function asData(returned: unknown): Promise<{
    value: unknown;
    wasOpaque?: boolean;
}>;
/** Names the first value that JSON could not carry, as in "metadata.file is binary data". */
export declare function unreadableIn(value: unknown, path: string): string | undefined;
