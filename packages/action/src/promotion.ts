/** `mode: promote`: a new baseline, offered as a pull request. It never pushes to the branch that it ran on. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { StillgoodError } from "@stillgood/core";
import { messageOf } from "@stillgood/core/common/errors";
import { relativePath, shown } from "@stillgood/core/common/files";
import { hashOf } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { mergedBaselines } from "./base-branch.ts";
import { attempt, commitFiles, headOf, isForbidden, ONCE, statusOf } from "./github.ts";
import type { Job, Result } from "./job.ts";
import * as core from "@stillgood/core";

const MOST_BYTES = 40 * 2 ** 20;
const SETTING = "Settings > Actions > General > Allow GitHub Actions to create and approve pull requests";

export async function promotion(job: Job): Promise<Result> {
  const { event, suite, store, options, inputs } = job;
  const base = event.branch;
  if (!base)
    throw new StillgoodError(
      "bad-input",
      "promote needs a branch to propose its baseline to. Dispatch the workflow on one.",
    );
  await requireWriteAccess(job);
  const present = [store.baselinePath, store.repliesPath].filter((path) => existsSync(path));

  const ancestors = async (): Promise<string[]> =>
    (await attempt("read the base branch's baseline", "contents: write", () => mergedBaselines(job, base))) ??
    [];
  const renewal = await core.renewBaseline(suite, { ...options, note: inputs.note, ancestors });
  const report = core.renewalReport(
    renewal,
    `Asked for by ${quote(event.actor)} on ${quote(base)}, with this note:`,
  );
  const slug = suite.name.replace(/[^\p{L}\p{N}]+/gu, "-");
  const branch = `stillgood/promote-${slug}-${hashOf([job.path, base]).slice(0, 8)}`;
  const title = `Promote a new baseline for ${core.suiteName(suite.name)}`;
  const changed = [...store.changed].filter((path) => existsSync(path) || present.includes(path));
  await pushFiles(job, branch, changed, title);

  const url = await proposeBranch(job, { branch, base, title, body: core.toMarkdown(report) });
  const byHand = `${event.webUrl}/compare/${encodeURIComponent(base).replaceAll("%2F", "/")}...${encodeURI(branch)}?expand=1`;
  const headline = url
    ? `The new baseline waits for review in ${url}`
    : `GitHub did not let this workflow open a pull request. The branch is ready: open one at ${byHand} or, for next time, give the job \`pull-requests: write\` and turn on ${SETTING}.`;
  return {
    outcome: "pass",
    headline,
    report: (limits) => [...core.text(headline), ...report(limits)],
    pullRequest: url,
    needsAttention: !url,
  };
}

/** Before any paid call. A job's token cannot be asked what it may do, so this stores an empty blob that nothing names. */
async function requireWriteAccess({ github: { api, repo } }: Job): Promise<void> {
  await api.git.createBlob({ ...repo, content: "" }).catch((error: unknown) => {
    if (isForbidden(error)) throw cannotPush(error);
  });
}

function cannotPush(error: unknown): StillgoodError {
  return new StillgoodError(
    "bad-input",
    `Cannot push a baseline: ${messageOf(error)}. The job needs \`contents: write\`.`,
  );
}

async function pushFiles(
  { github, event, root }: Job,
  branch: string,
  paths: readonly string[],
  message: string,
): Promise<void> {
  const { api, repo } = github;
  const huge = paths.find((path) => existsSync(path) && statSync(path).size > MOST_BYTES);
  if (huge) {
    throw new StillgoodError(
      "bad-input",
      `${shown(huge)} is over the 40 MiB that GitHub's API takes. Set \`keepReplies: false\`, or promote from the CLI.`,
    );
  }
  const files = paths.map(
    (path) => [relativePath(root, path), existsSync(path) ? readFileSync(path, "utf8") : null] as const,
  );
  try {
    const sha = await commitFiles(github, event.sha, Object.fromEntries(files), message);
    if (await headOf(github, branch))
      await api.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: true });
    else await api.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
  } catch (error) {
    throw cannotPush(error);
  }
}

/** The URL of the branch's pull request, or undefined where Actions may not open one. */
async function proposeBranch(
  { github }: Job,
  proposal: Record<"branch" | "base" | "title" | "body", string>,
): Promise<string | undefined> {
  const { api, repo } = github;
  const { branch, base, title, body } = proposal;
  const update = async (): Promise<string | undefined> => {
    const [open] = (await api.pulls.list({ ...repo, state: "open", head: `${repo.owner}:${branch}`, base }))
      .data;
    return open && (await api.pulls.update({ ...repo, pull_number: open.number, title, body })).data.html_url;
  };
  try {
    return (
      (await update()) ??
      (await api.pulls.create({ ...repo, head: branch, base, title, body, ...ONCE })).data.html_url
    );
  } catch (error) {
    if (statusOf(error) === 403) return undefined;
    // It may exist all the same: another run made it, or only the answer was lost.
    return (await update()) ?? Promise.reject(error);
  }
}
