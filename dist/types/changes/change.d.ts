/** What changed? The difference between the working tree and a base, as git tells it. */
import { type Listing, type Repository, type Tree } from "../files/repository.ts";
import type { Session } from "../session/session.ts";
import { type AppFile } from "./relevance.ts";
/** What a run or a baseline records of its working tree. Formats 1 and 2 have no `tree`. */
export interface Revision {
    commit?: string;
    dirty?: boolean;
    tree?: Tree;
}
export interface FileChange {
    repository: Repository;
    base: Listing;
    /** `stand-in` is the commit that wrote the baseline, where that is not known to hold the files that were approved. */
    baseIs: "merge-base" | "approved" | "stand-in";
    /** Every path that differs, from the root of the repository. */
    paths: string[];
    /** Those that could change the app's replies. */
    appFiles: AppFile[];
}
export interface Bases {
    /** The merge base of a pull request. Leave it out where the change replaces the baseline. */
    since?: string;
    /** `path` is from the root of the repository. */
    baseline: Revision & {
        hash: string;
        path: string;
    };
}
/** Undefined outside a repository, and where no base is left to compare with. */
export declare function changeOf(session: Session, { since, baseline }: Bases): FileChange | undefined;
/**
 * The files that could make the app answer differently now than when some samples were drawn. It is empty where the
 * tree that matters is the same, or was not recorded, and `unknown` where the tree differs in ways that cannot be listed.
 */
export declare function appEditsSince(session: Session, then: Revision): string[] | "unknown";
