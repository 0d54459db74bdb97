/** What git knows about the suite's folder. Outside a repository each answer is empty. */
import { git } from "../common/git.ts";

/** How git ends when a commit or a file is not there, as in a new or a shallow checkout. */
const MAY_BE_MISSING = { mayEndWith: [1, 128] };

export function revisionOf(directory: string): { commit?: string; dirty?: boolean } {
  const status =
    git(directory, [
      "status",
      "--porcelain=v2",
      "--branch",
      "--",
      ":/",
      ":(top,exclude,glob)**/.stillgood/**",
    ]) ?? "";
  const commit = /^# branch\.oid ([0-9a-f]+)$/m.exec(status)?.[1];
  return commit ? { commit, dirty: /^[^#]/m.test(status.trim()) } : {};
}

/** The lines that match `pattern` in a file's recent versions, on every side of every merge. */
export function pastLines(directory: string, path: string, pattern: string): string {
  const commits = git(
    directory,
    ["log", "--full-history", "--max-count=10", "--format=%H", "--", path],
    MAY_BE_MISSING,
  );
  return (
    (commits &&
      git(
        directory,
        ["grep", "-h", "-e", pattern, ...commits.trim().split("\n"), "--", path],
        MAY_BE_MISSING,
      )) ??
    ""
  );
}

/** A file on a branch that was fetched but is not checked out. */
export function fileOnBranch(directory: string, branch: string, path: string): string {
  const on = (ref: string): string | undefined => git(directory, ["show", `${ref}:${path}`], MAY_BE_MISSING);
  return on(`origin/${branch}`) || on(branch) || "";
}
