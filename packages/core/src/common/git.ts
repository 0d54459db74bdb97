import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { codeOf, messageOf, StillgoodError } from "./errors.ts";
import { repositoryRoot, shown } from "./files.ts";
import { quote } from "./words.ts";

export interface GitOptions {
  input?: string;
  mayEndWith?: readonly number[];
  /** Added to our own environment. */
  env?: Record<string, string>;
  /** `latin1` keeps every byte as it is. */
  encoding?: "utf8" | "latin1";
}

/**
 * What git prints in a folder. Undefined outside a repository, and where git is not installed. `mayEndWith` lists the
 * exit codes that are an answer. Any other is an error, since a failing git must not pass for "no repository".
 */
export function git(
  directory: string,
  words: readonly string[],
  { input, mayEndWith = [], env, encoding = "utf8" }: GitOptions = {},
): string | undefined {
  const root = repositoryRoot(directory);
  if (!root) return undefined;
  // In a container the checkout belongs to another user. We run its code anyway, so there is nothing to distrust.
  const settings = [
    "--no-optional-locks",
    "-c",
    `safe.directory=${realpathSync(root).replaceAll("\\", "/")}`,
    // A file system monitor is a hook, or a daemon that writes to the repository.
    "-c",
    "core.fsmonitor=",
  ];
  const { status, stdout, stderr, error } = spawnSync("git", [...settings, ...words], {
    cwd: directory,
    input,
    encoding,
    env: env && { ...process.env, ...env },
    maxBuffer: Infinity,
  });
  if (codeOf(error) === "ENOENT") return undefined;
  if (status === 0 || mayEndWith.includes(status ?? -1)) return stdout;
  throw new StillgoodError(
    "bad-input",
    `\`git ${words[0]}\` failed in ${quote(shown(directory), 300)}: ${quote(stderr || messageOf(error), 500)}. Mend the checkout, and try again.`,
  );
}
