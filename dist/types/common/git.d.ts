export interface GitOptions {
    input?: string;
    mayEndWith?: readonly number[];
    /** Added to our own environment. */
    env?: Record<string, string>;
    /** `latin1` keeps every byte as it is. */
    encoding?: "utf8" | "latin1";
}
/**
 * What git prints in a folder. Undefined outside a repository, and where git is not installed. `mayEndWith` lists the
 * exit codes that are an answer. Any other is an error, since a failing git must not pass for "no repository".
 */
export declare function git(directory: string, words: readonly string[], { input, mayEndWith, env, encoding }?: GitOptions): string | undefined;
