/** What git knows about the suite's folder. Outside a repository each answer is empty. */
import { execFile } from "node:child_process";
import { repositoryRoot } from "../common/files.ts";

function git(directory: string, ...words: string[]): Promise<string> {
  if (!repositoryRoot(directory)) return Promise.resolve("");
  return new Promise((resolve) => {
    const options = { cwd: directory, maxBuffer: Infinity };
    execFile("git", ["--no-optional-locks", ...words], options, (error, stdout) =>
      resolve(error ? "" : stdout),
    );
  });
}

export async function revisionOf(directory: string): Promise<{ commit?: string; dirty?: boolean }> {
  const status = await git(
    directory,
    "status",
    "--porcelain=v2",
    "--branch",
    "--",
    ":/",
    ":(top,exclude,glob)**/.stillgood/**",
  );
  const commit = /^# branch\.oid ([0-9a-f]+)$/m.exec(status)?.[1];
  return commit ? { commit, dirty: /^[^#]/m.test(status.trim()) } : {};
}

export async function commitsSince(directory: string, commit: string): Promise<string[]> {
  const log = await git(
    directory,
    "log",
    "--max-count=20",
    "--format=%h %s",
    "--end-of-options",
    `${commit}..HEAD`,
  );
  return log.split("\n").filter(Boolean);
}

/** The lines that match `pattern` in a file's recent versions, on every side of every merge. */
export async function pastLines(directory: string, path: string, pattern: string): Promise<string> {
  const commits = await git(directory, "log", "--full-history", "--max-count=10", "--format=%H", "--", path);
  return commits && git(directory, "grep", "-h", "-e", pattern, ...commits.trim().split("\n"), "--", path);
}

/** A file on a branch that was fetched but is not checked out. */
export async function fileOnBranch(directory: string, branch: string, path: string): Promise<string> {
  return (
    (await git(directory, "show", `origin/${branch}:${path}`)) || git(directory, "show", `${branch}:${path}`)
  );
}
