/** `mode: promote`: a new baseline, offered as a pull request. It never pushes to the branch that it ran on. */
import { StillgoodError } from "@stillgood/core";
import { hashOf } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { pushing, renewOn } from "./baseline-commit.ts";
import { commitFiles, headOf, ONCE, statusOf } from "./github.ts";
import type { Job, Result } from "./job.ts";
import * as core from "@stillgood/core";

const SETTING = "Settings > Actions > General > Allow GitHub Actions to create and approve pull requests";

export async function promotion(job: Job): Promise<Result> {
  const { github, event, suite, inputs } = job;
  const { api, repo } = github;
  const base = event.branch;
  if (!base)
    throw new StillgoodError(
      "bad-input",
      "promote needs a branch to propose its baseline to. Dispatch the workflow on one.",
    );
  const slug = suite.name.replace(/[^\p{L}\p{N}]+/gu, "-");
  const branch = `stillgood/promote-${slug}-${hashOf([job.path, base]).slice(0, 8)}`;
  const ref = `heads/${branch}`;
  const title = `Promote a new baseline for ${core.suiteName(suite.name)}`;
  // A job's token cannot be asked what it may do, so the branch is written before anything is paid for.
  const earlier = await pushing(() => headOf(github, branch));
  await pushing<unknown>(() =>
    earlier
      ? api.git.updateRef({ ...repo, ref, sha: earlier })
      : api.git.createRef({ ...repo, ref: `refs/${ref}`, sha: event.sha }),
  );
  const { renewal, files } = await renewOn(job, base, event.sha, {
    note: inputs.note,
    by: event.actor,
  }).catch(async (error: unknown) => {
    if (!earlier) await api.git.deleteRef({ ...repo, ref }).catch(() => {});
    throw error;
  });
  await pushing(async () =>
    api.git.updateRef({ ...repo, ref, sha: await commitFiles(github, event.sha, files, title), force: true }),
  );

  const report = core.followedBy(
    core.renewalReport(renewal, `Asked for by ${quote(event.actor)} on ${quote(base)}, with this note:`),
    core.costSentence(job.spent()),
  );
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
