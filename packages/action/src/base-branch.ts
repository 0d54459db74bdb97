/** The base branch's baseline. The copy in the workspace is the pull request's own, which it may have changed. */
import { relativePath } from "@stillgood/core/common/files";
import { git } from "@stillgood/core/common/git";
import { unique } from "@stillgood/core/common/values";
import { attempt, readFileAt } from "./github.ts";
import type { Job } from "./job.ts";
import * as core from "@stillgood/core";

/** The event's base can lag behind the merge commit that was checked out, whose first parent cannot. */
export async function baseCommit({ github, event, root }: Job): Promise<string | undefined> {
  if (!event.pull) return event.baseSha;
  // A container without git has its files from an archive.
  const [first, second] =
    parentsOfCheckout(root) ??
    (await github.api.git.getCommit({ ...github.repo, commit_sha: event.sha }).then(
      ({ data }) => data.parents.map(({ sha }) => sha),
      () => [],
    ));
  return second === event.pull.headSha ? first : event.baseSha;
}

/** Where the commit that is checked out parted from the base branch. A shallow checkout cannot tell. */
export function mergeBaseOf({ github: { api, repo }, root }: Job, base: string): Promise<string | undefined> {
  const basehead = `${base}...${git(root, ["rev-parse", "HEAD"])?.trim()}`;
  return api.repos.compareCommitsWithBasehead({ ...repo, basehead }).then(
    ({ data }) => data.merge_base_commit.sha,
    () => undefined,
  );
}

/** A shallow checkout has no HEAD^1, but its commit still names its parents. */
export function parentsOfCheckout(root: string): string[] | undefined {
  const [header] = git(root, ["cat-file", "-p", "HEAD"])?.split("\n\n") ?? [];
  return header === undefined
    ? undefined
    : [...header.matchAll(/^parent (\w+)$/gm)].map(([, sha = ""]) => sha);
}

export async function baseCopyAt(
  job: Job,
  commit: string,
): Promise<Parameters<typeof core.chooseBaseline>[1]> {
  const branch = {
    root: job.root,
    read: (path: string) => readFileAt(job.github, path, commit),
    formerPath: async (path: string) =>
      (await job.changedFiles())?.find(({ filename }) => filename === path)?.previous_filename,
  };
  const found = await attempt("read the base branch's baseline", "contents: read", async () => ({
    copy: await core.readBaseCopy(job.store, job.path, branch),
  }));
  return found ? found.copy : "unreadable";
}

/** The hashes of the baselines that a branch has merged from its base, which a shallow checkout cannot tell. */
export async function mergedBaselines(
  { github, event, root, store }: Job,
  branch: string,
  commit: string,
): Promise<string[]> {
  const { api, repo } = github;
  if (branch === event.defaultBranch) return [];
  const { data: pulls } = await api.pulls.list({ ...repo, state: "open", head: `${repo.owner}:${branch}` });
  const hashes: string[] = [];
  for (const base of unique([...pulls.map((pull) => pull.base.ref), event.defaultBranch ?? []].flat())) {
    const { data } = await api.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `${base}...${commit}`,
    });
    const text = await readFileAt(github, relativePath(root, store.baselinePath), data.merge_base_commit.sha);
    hashes.push(...core.hashesIn(text ?? ""));
  }
  return hashes;
}
