/** Whether a comment may accept a change. Nothing here reads or runs a file of the pull request. */
import { StillgoodError } from "@stillgood/core";
import { quote } from "@stillgood/core/common/words";
import { reasonToAccept } from "./accept-command.ts";
import { type Reported, reportsOn } from "./comment.ts";
import { type GitHub, statusOf } from "./github.ts";
import type { Step } from "./job.ts";

const EXAMPLE = "`/stillgood accept shorter replies matter more`";

export interface AcceptRequest {
  pull: number;
  by: string;
  reason: string;
  branch: string;
  base: string;
  /** The head of the branch, which our comments reported on. */
  commit: string;
  reports: Reported[];
  /** What GraphQL knows the repository by. */
  repositoryId: string;
}

function refuse(why: string): StillgoodError {
  return new StillgoodError("refused-promotion", why);
}

/** It throws, saying why not. */
export async function authorize({ github, event }: Step): Promise<AcceptRequest> {
  const { api, repo } = github;
  const { pull, author, body, createdAt } = event.comment!;
  const reason = reasonToAccept(body);
  if (reason === undefined)
    throw refuse(`The only command is \`accept\`, at the very start of a comment, as in ${EXAMPLE}.`);

  const permission = await api.repos.getCollaboratorPermissionLevel({ ...repo, username: author }).then(
    ({ data }) => data.permission,
    (error: unknown) => (statusOf(error) === 404 ? "none" : Promise.reject(error)),
  );
  if (permission !== "admin" && permission !== "write")
    throw refuse(
      `Accepting takes write permission on this repository, which ${quote(author)} does not have.`,
    );
  const { head, base, state } = (await api.pulls.get({ ...repo, pull_number: pull })).data;
  if (head.repo?.full_name.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase())
    throw refuse(
      "This pull request comes from a fork, whose code must not run with this repository's keys. Review it, and run `stillgood accept` on it yourself.",
    );
  if (state !== "open") throw refuse("This pull request is closed.");
  if (!reason) throw refuse(`Say why, as in ${EXAMPLE}.`);

  const reports = (await reportsOn(github, pull)).filter(
    ({ commit, outcome }) => commit === head.sha && outcome !== "skipped" && outcome !== "error",
  );
  // A report that was written after the comment is not the one that its author read.
  if (
    reports.length === 0 ||
    reports.some(({ updatedAt }) => Date.parse(updatedAt) > Date.parse(createdAt ?? ""))
  )
    throw refuse(
      `The latest commit, ${head.sha.slice(0, 7)}, had no report yet when this comment was posted. Wait for its check, read the report, and comment again.`,
    );
  return {
    pull,
    by: author,
    reason,
    branch: head.ref,
    base: base.ref,
    commit: head.sha,
    reports,
    repositoryId: base.repo.node_id,
  };
}

/** Sampling takes minutes, in which the pull request may be merged or its branch pushed to. */
export async function requireUnchanged(
  { api, repo }: GitHub,
  { pull, commit }: AcceptRequest,
): Promise<void> {
  const { head, state, merged } = (await api.pulls.get({ ...repo, pull_number: pull })).data;
  if (state !== "open")
    throw refuse(
      `This pull request was ${merged ? "merged" : "closed"} meanwhile, so nothing was committed.`,
    );
  if (head.sha !== commit)
    throw refuse(
      `The branch moved from ${commit.slice(0, 7)} to ${head.sha.slice(0, 7)} meanwhile, so nothing was committed. Read the new report, and comment again if it is still needed.`,
    );
}
