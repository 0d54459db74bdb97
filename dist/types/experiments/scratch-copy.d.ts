export declare class ScratchCopy {
    #private;
    /** The suite's folder in the copy. */
    readonly directory: string;
    constructor(suiteDirectory: string);
    /** Whether the copy has a file of its own at this path from the suite. */
    holds(path: string): boolean;
    /** Replaces a file that it holds, or with no text removes it. */
    write(path: string, text: string | undefined): void;
    remove(): void;
}
