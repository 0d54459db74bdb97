/** What both ways of approving a baseline on GitHub share: the checks before any paid call, and the commit. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { messageOf } from "@stillgood/core/common/errors";
import { relativePath } from "@stillgood/core/common/files";
import { mergedBaselines } from "./base-branch.ts";
import { attempt, isForbidden } from "./github.ts";
import type { Job } from "./job.ts";
import * as core from "@stillgood/core";

const MOST_BYTES = 40 * 2 ** 20;

export interface Renewed {
  renewal: core.Acceptance;
  /** By their paths in the repository. Null for a file that is deleted. */
  files: Record<string, string | null>;
}

/** Makes a new baseline for a branch that is checked out at `commit`. */
export async function renewOn(
  job: Job,
  branch: string,
  commit: string,
  approval: { note: string; by: string; reuse?: boolean },
): Promise<Renewed> {
  const { suite, store, options, root } = job;
  const present = [store.baselinePath, store.repliesPath].filter((path) => existsSync(path));
  const ancestors = async (): Promise<string[]> =>
    (await attempt("read the base branch's baseline", "contents: write", () =>
      mergedBaselines(job, branch, commit),
    )) ?? [];
  const onRun = async (run: Parameters<typeof core.repliesSizeOf>[0]): Promise<void> => {
    if (suite.keepReplies) requireUploadable(await core.repliesSizeOf(run));
  };
  if (suite.keepReplies && present.includes(store.repliesPath))
    requireUploadable(statSync(store.repliesPath).size);
  const renewal = await core.accept(suite, { ...options, ...approval, ancestors, onRun, isUnattended: true });

  const changed = [...store.changed].filter((path) => existsSync(path) || present.includes(path));
  for (const path of changed) requireUploadable(statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  const files = changed.map(
    (path) => [relativePath(root, path), existsSync(path) ? readFileSync(path, "utf8") : null] as const,
  );
  return { renewal, files: Object.fromEntries(files) };
}

function requireUploadable(bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new core.StillgoodError(
    "bad-input",
    "The baseline's replies come to more than the 40 MiB that GitHub's API takes. Set `keepReplies: false`, or run `stillgood accept` yourself.",
  );
}

/** Runs something that writes to the repository, and advises only what its failure calls for. */
export async function pushing<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const message = messageOf(error).replace(/\.$/, "");
    const advice = /workflow/i.test(message)
      ? "This branch's workflows differ from the default branch's, which the job's own token may not push. Merge the default branch into it, or pass a `github-token` with `workflows: write`."
      : /fast.forward/i.test(message)
        ? "The branch has moved meanwhile. Accept again once that is checked."
        : /protected|rule/i.test(message)
          ? "A rule of the repository guards this branch. Run `stillgood accept` yourself."
          : isForbidden(error)
            ? "The job needs `contents: write`."
            : "Try again. If runs were paid for, they are in the step's `runs` output, and `stillgood promote` takes their files.";
    throw new core.StillgoodError("bad-input", `Cannot push a baseline: ${message}. ${advice}`);
  }
}
