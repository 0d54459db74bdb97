import type { Event } from "./event.ts";
import { attempt, type GitHub } from "./github.ts";

export interface ChangedFile {
  filename: string;
  status: string;
  previous_filename?: string;
}

/** Gives undefined where there is no pull request or merge group, or its list of files failed or may be incomplete. */
export type ChangedFiles = () => Promise<ChangedFile[] | undefined>;

/** GitHub lists no more files than this for a pull request, and for a comparison of two commits. */
const MOST_LISTED_FILES = 3000;
const MOST_COMPARED_FILES = 300;

/** Lists the files when first asked, and keeps the list for every other suite. */
export function changedFilesOf(github: GitHub, { pull, queuedFor, sha }: Event): ChangedFiles {
  const { api, repo } = github;
  const list: ChangedFiles = async () => {
    // A group's check may stand for the pull requests ahead of it in the queue, so their files count too.
    if (queuedFor)
      return attempt("list the changed files", "contents: read", () =>
        filesChangedOn(github, sha, queuedFor),
      );
    if (!pull) return undefined;
    const files = await attempt("list the changed files", "pull-requests: read", () =>
      api.paginate(api.pulls.listFiles, { ...repo, pull_number: pull.number, per_page: 100 }),
    );
    return files && files.length < MOST_LISTED_FILES ? files : undefined;
  };
  let listed: ReturnType<ChangedFiles> | undefined;
  return () => (listed ??= list());
}

/** The files that `side` has changed since it parted from `other`. Undefined where the list may be incomplete. */
export async function filesChangedOn(
  { api, repo }: GitHub,
  side: string,
  other: string,
): Promise<ChangedFile[] | undefined> {
  const { files } = (await api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${other}...${side}` }))
    .data;
  return files && files.length < MOST_COMPARED_FILES ? files : undefined;
}
