/** `/stillgood accept REASON`: a new baseline, committed to the pull request's own branch. */
import { join } from "node:path";
import * as actions from "@actions/core";
import * as core from "@stillgood/core";
import { explainError } from "@stillgood/core/common/errors";
import { relativePath } from "@stillgood/core/common/files";
import { git } from "@stillgood/core/common/git";
import { hashOf } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { addressesUs } from "./accept-command.ts";
import { type AcceptRequest, authorize, requireUnchanged } from "./authorization.ts";
import { mergedBaselines, parentsOfCheckout } from "./base-branch.ts";
import { pushing, type Renewed, renewOn } from "./baseline-commit.ts";
import { filesChangedOn } from "./changed-files.ts";
import { isUnaffectedBy } from "./check.ts";
import { attempt, commitFiles, moveBranch, ONCE, readFileAt } from "./github.ts";
import { type Job, notice, type Result, type Step } from "./job.ts";
import { openJob, runFilesOf } from "./open-job.ts";
import { isActionsToken } from "./own-posts.ts";
import { suitePaths } from "./suite-paths.ts";

const LEFT_TO_CLICK =
  "GitHub starts no check by itself for a commit that a workflow made. Click **Approve workflows to run** on this pull request. Where there is no such button, close and reopen it.";

/** `mode: authorize` stops after the checks, so that a workflow can check out the code only once they have passed. */
export async function answerComment(step: Step, options: core.Options, runs: string[]): Promise<Result> {
  const { github, event, inputs } = step;
  if (!addressesUs(event.comment?.body ?? ""))
    return {
      ...notice("skipped", "This is not a `/stillgood accept` comment on a pull request"),
      isQuiet: true,
    };
  let result: Result;
  try {
    const request = await authorize(step);
    actions.setOutput("commit", request.commit);
    if (inputs.mode === "authorize")
      return {
        ...notice("pass", `${quote(request.by)} may accept ${request.commit.slice(0, 7)}`),
        isQuiet: true,
      };
    result = await acceptSuites(step, request, options, runs);
  } catch (error) {
    result = notice("error", "Not accepted", explainError(error));
  }
  const body = `${core.toMarkdown(result.report)}\n<sub>[The run](${event.runUrl})</sub>\n`;
  await attempt("answer the comment", "pull-requests: write", () =>
    github.api.issues.createComment({ ...github.repo, issue_number: event.comment!.pull, body, ...ONCE }),
  );
  return result;
}

async function acceptSuites(
  step: Step,
  request: AcceptRequest,
  options: core.Options,
  runs: string[],
): Promise<Result> {
  const { api, repo } = step.github;
  const { by, reason, branch, commit, repositoryId } = request;
  const jobs: Job[] = [];
  for (const path of pathsToAccept(step, request)) jobs.push(await openJob(step, path, options));
  for (const job of jobs) await requireAcceptable(job, request);
  // A job's token cannot be asked what it may do, so an empty blob is written before anything is paid for.
  await pushing(() => api.git.createBlob({ ...repo, content: "" }));

  const renewed: Renewed[] = [];
  for (const job of jobs)
    renewed.push(
      await renewOn(job, branch, commit, { note: reason, by, reuse: true }).finally(() =>
        runs.push(...runFilesOf(job)),
      ),
    );
  const files = Object.fromEntries(renewed.flatMap((one) => Object.entries(one.files)));
  const message = `Accept a new baseline for ${jobs.map(({ suite }) => core.suiteName(suite.name)).join(", ")}\n\nAccepted by ${by}.`;
  const sha = await pushing(() => commitFiles(step.github, commit, files, message));
  await requireUnchanged(step.github, request);
  await pushing(() => moveBranch(step.github, { repositoryId, branch, from: commit, to: sha }));

  const headline = `Accepted by ${quote(by)}, and committed as ${sha.slice(0, 7)}`;
  const isOwnToken = await isActionsToken(step.github);
  const report: core.Report = (limits) => [
    { kind: "title", text: headline, tone: "good" },
    ...core.text(
      isOwnToken ? LEFT_TO_CLICK : "The check now runs again by itself, and nothing is left to click.",
    ),
    ...renewed.flatMap(({ renewal }) =>
      core.asSection(core.renewalReport(renewal, "The reason given:")(limits)),
    ),
    ...core.text(core.costSentence(core.totalPaid(jobs.map((job) => job.spent())))),
  ];
  return { outcome: "pass", headline, report };
}

/** Of several suites, those that passed keep their baselines, unless all did. */
function pathsToAccept(step: Step, { reports }: AcceptRequest): string[] {
  const open = reports.filter(({ outcome }) => outcome !== "pass");
  const meant = (open.length > 0 ? open : reports).map(({ suite }) => suite);
  const paths = suitePaths(step).filter((path) => meant.includes(hashOf(path)));
  if (paths.length > 0) return paths;
  throw new core.StillgoodError(
    "bad-input",
    "This workflow's `suite` input names none of the suites that were reported on. Give it the same value as in the workflow that checks pull requests.",
  );
}

async function requireAcceptable(job: Job, request: AcceptRequest): Promise<void> {
  const { commit, base, branch } = request;
  const checkedOut = git(job.root, ["rev-parse", "HEAD"])?.trim();
  if (checkedOut !== commit && parentsOfCheckout(job.root)?.[1] !== commit)
    throw new core.StillgoodError(
      "bad-input",
      `The checkout is not commit ${commit.slice(0, 7)}. Check out the \`commit\` output of a step with \`mode: authorize\`.`,
    );
  const [present] = core.hashesIn(
    (await readFileAt(job.github, relativePath(job.root, job.store.baselinePath), base)) ?? "",
  );
  if (present && !(await mergedBaselines(job, branch, commit)).includes(present))
    throw new core.StillgoodError(
      "refused-promotion",
      `${quote(base)} has a newer baseline, which this would lose. Merge it into this branch, wait for the report, and comment again.`,
    );
  if (checkedOut === commit && (await isBehindReport(job, request)))
    throw new core.StillgoodError(
      "refused-promotion",
      `This branch is behind ${quote(base)}. The report measured the two merged, so a baseline of the branch alone would not be what you approved. Click "Update branch", wait for the report, and comment again.`,
    );
}

/** Whether the merge that was reported on holds changes of the base branch that could matter to this suite. */
async function isBehindReport(job: Job, { reports, commit, base }: AcceptRequest): Promise<boolean> {
  const suite = hashOf(relativePath(job.workspace, join(job.root, job.path)));
  for (const { mergedWith = base } of reports.filter((report) => report.suite === suite)) {
    const files = await filesChangedOn(job.github, mergedWith, commit);
    if (files?.length !== 0 && !isUnaffectedBy(job, files)) return true;
  }
  return false;
}
