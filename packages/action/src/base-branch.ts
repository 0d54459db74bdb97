/** The base branch's baseline. The copy in the workspace is the pull request's own, which it may have changed. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as core from "@stillgood/core";
import { readFileAt } from "./github.ts";
import type { Job, Step } from "./job.ts";

export interface BaseCopy {
  baseline: core.Baseline;
  /** From the root of the repository. */
  path: string;
  /** Whether it belongs to the name, tenant or place that the suite had before this change. */
  isRenamed: boolean;
}

/** The event's base can lag behind the merge commit that was checked out, whose first parent cannot. */
export function baseCommit({ event, root }: Job): string | undefined {
  if (!event.pull) return event.baseSha;
  // A shallow checkout has no HEAD^1, but its commit still names its parents.
  const { stdout } = spawnSync("git", ["cat-file", "-p", "HEAD"], { cwd: root, encoding: "utf8" });
  const [first, second] = [...(stdout ?? "").split("\n\n")[0]!.matchAll(/^parent (\w+)$/gm)].map(
    ([, sha]) => sha,
  );
  return second === event.pull.headSha ? first : event.baseSha;
}

export async function readBaseCopy(job: Job, commit: string): Promise<BaseCopy | undefined> {
  const { github, root, store, path: suitePath } = job;
  const read = async (absolute: string, isRenamed: boolean): Promise<BaseCopy | undefined> => {
    const path = core.relativePath(root, absolute);
    const text = await readFileAt(github, path, commit);
    return text === undefined
      ? undefined
      : { baseline: core.parseBaseline(text, `${path} on the base branch`), path, isRenamed };
  };
  const same = await read(store.baselinePath, false);
  if (same) return same;

  const files = await job.changedFiles();
  const oldPath = files?.find(({ filename }) => filename === suitePath)?.previous_filename ?? suitePath;
  const oldName = core.suiteNameIn((await readFileAt(github, oldPath, commit)) ?? "");
  const old = oldName && core.openStore({ ...oldName, directory: dirname(join(root, oldPath)) });
  return old && old.baselinePath !== store.baselinePath ? read(old.baselinePath, true) : undefined;
}

export async function withReplies(
  { github, scratch }: Step,
  { baseline, path }: BaseCopy,
  commit: string,
): Promise<core.Baseline> {
  const copy = join(scratch, `${baseline.hash}.replies.jsonl`);
  writeFileSync(
    copy,
    (await readFileAt(github, core.repliesPathOf(path), commit).catch(() => undefined)) ?? "",
  );
  return { ...baseline, replies: await core.repliesFor(baseline, copy) };
}

/** The hashes of the baselines that a branch has merged from its base, which a shallow checkout cannot tell. */
export async function mergedBaselines(
  { github, event, root, store }: Job,
  branch: string,
): Promise<string[]> {
  const { api, repo } = github;
  if (branch === event.defaultBranch) return [];
  const { data: pulls } = await api.pulls.list({ ...repo, state: "open", head: `${repo.owner}:${branch}` });
  const hashes: string[] = [];
  for (const base of core.unique([...pulls.map((pull) => pull.base.ref), event.defaultBranch ?? []].flat())) {
    const { data } = await api.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `${base}...${event.sha}`,
    });
    const text = await readFileAt(
      github,
      core.relativePath(root, store.baselinePath),
      data.merge_base_commit.sha,
    );
    hashes.push(...core.hashesIn(text ?? ""));
  }
  return hashes;
}
