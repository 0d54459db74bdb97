/** Which files the `suite` input names, and which it would name had this pull request not removed them. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { relativePath, repositoryRoot } from "@stillgood/core/common/files";
import { unique } from "@stillgood/core/common/values";
import { SuiteFiles } from "@stillgood/core/files/suite-files";
import type { Step } from "./job.ts";

/** From the workspace. */
export function suitePaths({ workspace, inputs }: Step): string[] {
  const files = new SuiteFiles(workspace);
  return unique(inputs.suite.flatMap((pattern) => files.matching(pattern)));
}

/** Under a glob, a suite that is deleted or moved away would otherwise stop guarding without a word. */
export async function removedSuitePaths(step: Step, present: readonly string[]): Promise<string[]> {
  const { workspace, inputs } = step;
  const globs = inputs.suite.filter((pattern) => !existsSync(join(workspace, pattern)));
  if (globs.length === 0) return [];
  const root = checkoutOf(dirname(join(workspace, present[0] ?? "")), workspace);
  const files = new SuiteFiles(workspace);
  const isSuite = (path: string): boolean => globs.some((glob) => files.wouldMatch(glob, join(root, path)));
  const fromWorkspace = (path: string): string => relativePath(workspace, join(root, path));

  return ((await step.changedFiles()) ?? [])
    .filter(({ status }) => status === "removed" || status === "renamed")
    .filter(({ filename }) => !present.includes(fromWorkspace(filename)))
    .map(({ filename, previous_filename = filename }) => previous_filename)
    .filter(isSuite)
    .map(fromWorkspace);
}

/** A repository inside a workspace that is one itself is a submodule, not the checkout. */
export function checkoutOf(directory: string, workspace: string): string {
  const root = existsSync(join(workspace, ".git")) ? undefined : repositoryRoot(directory);
  return root?.startsWith(workspace) ? root : workspace;
}
