/** `mode: check`: pull requests, merge groups and pushes. */
import { resolve } from "node:path";
import { relativePath } from "@stillgood/core/common/files";
import { baseCommit, baseCopyAt, mergeBaseOf, parentsOfCheckout } from "./base-branch.ts";
import type { ChangedFile } from "./changed-files.ts";
import { knownDriftNote } from "./drift-issue.ts";
import { gate } from "./gate.ts";
import { howToAccept } from "./how-to-accept.ts";
import { type Job, logLineOf, type Result } from "./job.ts";
import * as core from "@stillgood/core";
import { withEarlierPush } from "./earlier-push.ts";

/** Whether `watch` shows that this pull request or merge group cannot affect the suite. In doubt, it can. */
export async function isUnaffected(job: Job): Promise<boolean> {
  return job.suite.watch !== undefined && isUnaffectedBy(job, await job.changedFiles());
}

export function isUnaffectedBy({ suite, root }: Job, files: readonly ChangedFile[] | undefined): boolean {
  const paths = files?.flatMap(({ filename, previous_filename = filename }) => [filename, previous_filename]);
  return paths !== undefined && !core.isAffectedBy(suite, root, paths);
}

export async function check(job: Job): Promise<Result> {
  const own = await job.store.loadBaseline();
  const commit = await baseCommit(job);
  const choice: core.BaselineChoice = commit
    ? core.chooseBaseline(own, await baseCopyAt(job, commit))
    : { baseline: own };
  const { baseline, blocker } = choice;
  // A workflow may check out the pull request's own head in place of its test merge.
  const parents = parentsOfCheckout(job.root);
  const isTestMerge = !parents || parents[1] === job.event.pull?.headSha;
  const start = job.event.pull && !isTestMerge ? await mergeBaseOf(job, commit!) : commit;
  const since = choice.isFromBase ? start : undefined;
  const comparison = await withEarlierPush(job, () =>
    gate(job, baseline, { blocker, since, full: job.inputs.full, reuse: commit !== undefined }),
  );

  const drift = await knownDriftNote(job, comparison);
  const surroundings = { notes: drift ? [drift] : [], howToAccept: await howToAccept(job) };
  return {
    mergedWith: isTestMerge ? commit : undefined,
    outcome: comparison.outcome,
    headline: logLineOf(comparison),
    report: core.changeReport(comparison, choice, job.store.loadMigrations(), surroundings),
    annotations: annotationsFor(job, comparison.cause),
    page: await core.toPage(job.suite, comparison, await job.store.loadHistory()),
  };
}

function annotationsFor({ root, suite }: Job, cause: core.DropCause | undefined): Result["annotations"] {
  return cause?.hunks.map(({ file, line, added }) => ({
    message: `${added.length > 0 ? "This edit" : "The deletion above this line"} made ${suite.name} worse. ${core.evidenceSentence(cause)}`,
    file: relativePath(root, resolve(suite.directory, file)),
    startLine: line,
    endLine: line + Math.max(0, added.length - 1),
  }));
}
