/** What changed? The difference between the working tree and a base, as git tells it. */
import {
  differingPaths,
  hashOfListing,
  type Listing,
  type Repository,
  type Tree,
} from "../files/repository.ts";
import type { Session } from "../session/session.ts";
import { type AppFile, appFilesAmong, hasApp } from "./relevance.ts";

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
  baseline: Revision & { hash: string; path: string };
}

/** Undefined outside a repository, and where no base is left to compare with. */
export function changeOf(session: Session, { since, baseline }: Bases): FileChange | undefined {
  const { repository } = session;
  if (!repository) return undefined;
  if (since) {
    const files = repository.filesAt(since);
    if (files) return changeFrom(session, repository, files, "merge-base", files);
  }
  const approved = changeSince(session, baseline);
  if (approved) return approved;
  const commit = repository.commitThatWrote(baseline.path, baseline.hash);
  const files = commit ? repository.filesAt(commit) : undefined;
  const isExact = files && hashOfListing(files) === baseline.tree?.hash;
  return files && changeFrom(session, repository, files, isExact ? "approved" : "stand-in", files);
}

/**
 * The files that could make the app answer differently now than when some samples were drawn. It is empty where the
 * tree that matters is the same, or was not recorded, and `unknown` where the tree differs in ways that cannot be listed.
 */
export function appEditsSince(session: Session, then: Revision): string[] | "unknown" {
  if (!session.repository || !hasApp(session.suite)) return [];
  const change = changeSince(session, then);
  if (!change) return then.tree ? "unknown" : [];
  return change.appFiles.filter(({ isBystander }) => !isBystander).map(({ path }) => path);
}

/** Undefined where the recorded tree is gone. */
function changeSince(session: Session, { commit, dirty, tree }: Revision): FileChange | undefined {
  const repository = session.repository!;
  if (tree?.hash === repository.tree.hash)
    return changeFrom(session, repository, repository.files, "approved");
  const uncommitted = tree ? tree.uncommitted : commit && !dirty ? {} : undefined;
  const committed = uncommitted && (commit ? repository.filesAt(commit) : new Map<string, string>());
  if (!committed) return undefined;
  const files = new Map(committed);
  for (const [path, entry] of Object.entries(uncommitted))
    if (entry === null) files.delete(path);
    else files.set(path, entry);
  const isWhole = !tree || hashOfListing(files) === tree.hash;
  return isWhole ? changeFrom(session, repository, files, "approved", committed) : undefined;
}

function changeFrom(
  { suite }: Session,
  repository: Repository,
  base: Listing,
  baseIs: FileChange["baseIs"],
  committed = base,
): FileChange {
  const paths = differingPaths(base, repository.files);
  const appFiles = appFilesAmong(suite, repository, paths, (path) => committed.has(path));
  return { repository, base, baseIs, paths, appFiles };
}
