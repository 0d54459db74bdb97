import * as actions from "@actions/core";
import { toMarkdown } from "@stillgood/core";
import { hashOf } from "@stillgood/core/common/values";
import { attempt, type GitHub, ONCE, statusOf } from "./github.ts";
import type { Result, Step } from "./job.ts";
import { MARKER_START, markerFor, ownPosts } from "./own-posts.ts";

/** One comment for each suite, updated in place. A plain skip only replaces an older verdict; it starts no comment. */
export async function postComment(step: Step, path: string, result: Result): Promise<void> {
  const { github, event } = step;
  const { api, repo } = github;
  const { pull } = event;
  if (!pull) return;
  const marker = markerFor(step, path);
  const footer = `<sub>stillgood at ${pull.headSha.slice(0, 7)} · [the run and its full report](${event.runUrl})</sub>`;
  const body = `${marker}<!-- reported ${pull.headSha} ${result.outcome} ${hashOf(path)} ${result.mergedWith ?? pull.headSha} -->\n${toMarkdown(result.report)}\n${footer}\n`;

  const write = async (): Promise<void> => {
    const comments = await api.paginate(api.issues.listComments, {
      ...repo,
      issue_number: pull.number,
      per_page: 100,
    });
    const [own, ...twins] = await ownPosts(github, comments, marker);
    if (own) await api.issues.updateComment({ ...repo, comment_id: own.id, body });
    else if (result.outcome !== "skipped" || result.needsAttention)
      await api.issues.createComment({ ...repo, issue_number: pull.number, body, ...ONCE });
    // Two jobs that raced may each have made one, and the second would go stale.
    for (const { id } of twins) await api.issues.deleteComment({ ...repo, comment_id: id });
  };

  await attempt("post the comment", "pull-requests: write", async () => {
    const latest = await api.pulls.get({ ...repo, pull_number: pull.number }).catch(() => undefined);
    if (latest && latest.data.head.sha !== pull.headSha)
      return actions.info("The pull request has a newer commit, so this result is not posted.");
    await write().catch((error: unknown) =>
      (statusOf(error) ?? 500) >= 500 ? write() : Promise.reject(error),
    );
  });
}

/** What one of our comments says that it reported on. */
export interface Reported {
  commit: string;
  outcome: string;
  /** A hash of the suite's path. */
  suite: string;
  /** The commit that it was merged with to be measured, or else itself. Reports of earlier versions do not say. */
  mergedWith?: string;
  updatedAt: string;
}

export async function reportsOn(github: GitHub, pull: number): Promise<Reported[]> {
  const { api, repo } = github;
  const comments = await api.paginate(api.issues.listComments, {
    ...repo,
    issue_number: pull,
    per_page: 100,
  });
  return (await ownPosts(github, comments, MARKER_START)).flatMap(({ body = "", updated_at: updatedAt }) => {
    const [, commit, outcome = "", suite = "", mergedWith] =
      /^<!-- stillgood \w+ --><!-- reported (\w+) (\S+) (\w+)(?: (\w+))? -->/.exec(body) ?? [];
    return commit ? { commit, outcome, suite, mergedWith, updatedAt } : [];
  });
}
