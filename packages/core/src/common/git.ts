import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { codeOf, messageOf, StillgoodError } from "./errors.ts";
import { repositoryRoot, shown } from "./files.ts";
import { quote } from "./words.ts";

/**
 * What git prints in a folder. Undefined outside a repository, and where git is not installed. `mayEndWith` lists the
 * exit codes that are an answer. Any other is an error, since a failing git must not pass for "no repository".
 */
export function git(
  directory: string,
  words: readonly string[],
  { input, mayEndWith = [] }: { input?: string; mayEndWith?: readonly number[] } = {},
): string | undefined {
  const root = repositoryRoot(directory);
  if (!root) return undefined;
  // In a container the checkout belongs to another user. We run its code anyway, so there is nothing to distrust.
  const settings = [
    "--no-optional-locks",
    "-c",
    `safe.directory=${realpathSync(root).replaceAll("\\", "/")}`,
  ];
  const { status, stdout, stderr, error } = spawnSync("git", [...settings, ...words], {
    cwd: directory,
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (codeOf(error) === "ENOENT") return undefined;
  if (status === 0 || mayEndWith.includes(status ?? -1)) return stdout;
  throw new StillgoodError(
    "bad-input",
    `\`git ${words[0]}\` failed in ${quote(shown(directory), 300)}: ${quote(stderr || messageOf(error), 500)}. Mend the checkout, and try again.`,
  );
}
