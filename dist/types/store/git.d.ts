export declare function revisionOf(directory: string): {
    commit?: string;
    dirty?: boolean;
};
/** The lines that match `pattern` in a file's recent versions, on every side of every merge. */
export declare function pastLines(directory: string, path: string, pattern: string): string;
/** A file on a branch that was fetched but is not checked out. */
export declare function fileOnBranch(directory: string, branch: string, path: string): string;
