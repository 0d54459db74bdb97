/** What a pull request tells the Action, from git alone: the files that a branch changes, and its base's baseline. */
import { resolve } from "node:path";
import type { BaseCopy } from "../baseline/choose.ts";
import { StillgoodError } from "../common/errors.ts";
import { relativePath, repositoryRoot } from "../common/files.ts";
import { git } from "../common/git.ts";
import { quote } from "../common/words.ts";
import { differingPaths, Repository } from "../files/repository.ts";
import { readBaseCopy } from "./base-copy.ts";
import { Store } from "./store.ts";

export interface ChangeSince {
  root: string;
  /** From the root of the repository. Uncommitted changes count. */
  changed: string[];
  /** Unset where a shallow clone does not reach it. */
  mergeBase?: string;
  readBase: () => Promise<BaseCopy | undefined>;
}

export function changeSince(store: Store, suiteFile: string, ref: string): ChangeSince {
  const root = repositoryRoot(store.directory) ?? store.directory;
  const ask = (...words: string[]): string | undefined => git(root, words, { mayEndWith: [1, 128] });
  const tip = ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`)?.trim();
  if (!tip)
    throw new StillgoodError(
      "bad-input",
      `Git knows no commit ${quote(ref)} here. Fetch it first, as in \`git fetch origin main\`.`,
    );
  // A shallow clone may not reach the common ancestor. All that differs from the tip then counts as changed.
  const mergeBase = ask("merge-base", tip, "HEAD")?.trim() || undefined;
  const ancestor = mergeBase ?? tip;
  const listed = (command: string, ...words: string[]): string[] =>
    git(root, [command, "-z", ...words])
      ?.split("\0")
      .filter(Boolean) ?? [];
  const repository = Repository.around(root)!;
  const baselinePath = relativePath(root, store.baselinePath);
  const changed = differingPaths(repository.filesAt(ancestor)!, repository.files);
  // The listings leave out our own folder.
  const ours = ["--", ":(glob)**/.stillgood/**"];
  changed.push(
    ...listed("diff-index", "--cached", "--name-only", "--no-renames", ancestor, ...ours),
    ...listed("ls-files", "--modified", "--others", "--exclude-standard", ...ours),
  );

  // A branch that lags behind its base, and leaves the baseline alone, loses no promotion.
  const commit = changed.includes(baselinePath) ? tip : ancestor;
  const read = async (path: string): Promise<string | undefined> =>
    listed("ls-tree", commit, path).length > 0 ? git(root, ["show", `${commit}:${path}`]) : undefined;
  const formerPath = async (path: string): Promise<string | undefined> => {
    const fields = listed("diff-index", "--name-status", "--diff-filter=R", "-M", commit);
    return fields.find((_, index) => index % 3 === 1 && fields[index + 1] === path);
  };
  return {
    root,
    changed,
    mergeBase,
    readBase: () =>
      readBaseCopy(store, relativePath(root, resolve(store.directory, suiteFile)), {
        root,
        read,
        formerPath,
      }),
  };
}
