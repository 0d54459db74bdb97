import { type Stats } from "node:fs";
import * as z from "zod";
/** For each path from the root, git's mode and the id of its content, as in `100644 9daeafb…`. */
export type Listing = ReadonlyMap<string, string>;
/** A working tree as runs and baselines record it. It holds no file's content. */
export declare const treeSchema: z.ZodObject<{
    hash: z.ZodString;
    uncommitted: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>>;
}, z.core.$strip>;
export type Tree = z.output<typeof treeSchema>;
/** Gets a commit and some of its ancestors for a shallow checkout, and gives the folder that holds their objects. */
export type FetchCommit = (commit: string, depth: number) => string | undefined;
export declare const MODES: {
    link: string;
    submodule: string;
    executable: string;
    plain: string;
};
export declare class Repository {
    #private;
    readonly root: string;
    /** The files that the app was the last to write, such as its logs. */
    readonly outputs: Set<string>;
    /** Undefined outside a repository, and where git is not installed. */
    static around(directory: string, fetch?: FetchCommit): Repository | undefined;
    private constructor();
    /** The working tree as it was when first asked for. Untracked files count, and ignored ones do not. */
    get files(): Listing;
    get tree(): Tree;
    isTracked(path: string): boolean;
    /** Takes what `writtenSince` gave for earlier commands. A file that was written again since then is an edit. */
    addOutputs(times: Record<string, number>): void;
    /** The uncommitted files that were written after some moment, each with the time of its last write. */
    writtenSince(time: number): Record<string, number>;
    /** Undefined where the commit is not here, and cannot be fetched. */
    filesAt(commit: string): Listing | undefined;
    fetch(commit: string, depth: number): boolean;
    head(): string | undefined;
    /** The latest commit that added or removed this text in a file. */
    commitThatWrote(path: string, text: string): string | undefined;
    /** The contents of some entries of a listing. Those that git never stored, or no longer has, are left out. */
    read(entries: readonly string[]): Map<string, Buffer>;
}
/** Undefined where nothing is there, also because a file now stands where one of its folders did. */
export declare function statsOf(path: string): Stats | undefined;
export declare function differingPaths(before: Listing, after: Listing): string[];
export declare function hashOfListing(files: Listing): string;
