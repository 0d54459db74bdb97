import { existsSync } from "node:fs";
import { join } from "node:path";
import { relativePath } from "@stillgood/core/common/files";
import { keepHeapSmall } from "@stillgood/core/common/heap";
import { commitFetcher } from "./fetch-commit.ts";
import type { Job, Step } from "./job.ts";
import { checkoutOf } from "./suite-paths.ts";
import * as core from "@stillgood/core";

export async function openJob(step: Step, path: string, shared: core.Options): Promise<Job> {
  const file = join(step.workspace, path);
  const suite = await core.loadSuite(file);
  step.filter.add(suite);
  await keepHeapSmall(suite.cases.length);
  const store = core.openStore(suite);
  const root = checkoutOf(suite.directory, step.workspace);
  const paid: core.Paid[] = [];
  const options = {
    ...shared,
    store,
    fetchCommit: commitFetcher(step, root),
    onSpent: (spent: core.Paid) => void paid.push(spent),
  };
  const spent = (): core.Paid => core.totalPaid(paid);
  return { ...step, root, path: relativePath(root, file), suite, store, options, spent };
}

export function runFilesOf({ store }: Job): string[] {
  return [...store.createdRuns, ...[store.reviewPath].filter((one) => existsSync(one))];
}
