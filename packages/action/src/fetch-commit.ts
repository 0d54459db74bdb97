/** Gets commits that a shallow checkout lacks. They go into a repository of our own, so the checkout stays as it is. */
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { git } from "@stillgood/core/common/git";
import type { FetchCommit } from "@stillgood/core";
import type { Step } from "./job.ts";

export function commitFetcher({ scratch, inputs }: Step, root: string): FetchCommit {
  let folder: string | undefined;
  return (commit, depth) => {
    const url = git(root, ["remote", "get-url", "origin"], { mayEndWith: [2] })?.trim();
    if (!url) return undefined;
    if (!folder) {
      folder = mkdtempSync(join(scratch, "base-"));
      mkdirSync(join(folder, ".git"));
      git(folder, ["init", "--quiet", "--template="]);
    }
    // The token goes to GitHub's own server alone, and stays out of the command line and of every file.
    const env = {
      GIT_TERMINAL_PROMPT: "0",
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `http.${process.env.GITHUB_SERVER_URL}/.extraheader`,
      GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${inputs["github-token"]}`)}`,
    };
    const words = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", `--depth=${depth}`, "--", url, commit];
    // A commit that was squashed away may be gone. The caller sees that for itself.
    git(folder, words, { env, mayEndWith: [1, 128] });
    return join(folder, ".git", "objects");
  };
}
