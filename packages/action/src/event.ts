import { context as contextAtStart } from "@actions/github";
import { StillgoodError } from "@stillgood/core";
import { parse } from "@stillgood/core/common/parse";
import * as z from "zod";

const side = z.object({
  sha: z.string(),
  ref: z.string().optional(),
  repo: z.object({ full_name: z.string().optional(), fork: z.boolean().optional() }).nullish(),
});

const payloadSchema = z.object({
  pull_request: z
    .object({ number: z.int(), head: side, base: side, user: z.object({ login: z.string() }).nullish() })
    .optional(),
  action: z.string().optional(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).optional(),
  comment: z
    .object({
      body: z.string().default(""),
      created_at: z.string().optional(),
      user: z.object({ login: z.string() }).nullish(),
    })
    .optional(),
  merge_group: z.object({ base_sha: z.string(), base_ref: z.string().optional() }).optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

export interface Event {
  name: string;
  repo: { owner: string; repo: string };
  apiUrl: string;
  /** The repository's page. */
  webUrl: string;
  runUrl: string;
  actor: string;
  sha: string;
  /** Undefined for a tag or a pull request. */
  branch?: string;
  defaultBranch?: string;
  pull?: { number: number; headSha: string };
  /** Set for a comment that was just written on a pull request. */
  comment?: { pull: number; body: string; author: string; createdAt?: string };
  /** The commit that a pull request or merge group is to be merged into, as the event tells it. */
  baseSha?: string;
  /** The branch that a merge group is to be merged into. */
  queuedFor?: string;
  /** Why GitHub gives this run no secrets, where it does not. */
  withoutSecrets?: string;
}

/** The toolkit reads the event once, as it loads, and does not export the class that reads it again. */
const Context = contextAtStart.constructor as new () => typeof contextAtStart;

export function readEvent(): Event {
  const context = new Context();
  if (context.eventName === "pull_request_target") {
    throw new StillgoodError(
      "bad-input",
      "stillgood refuses pull_request_target. There, the default checkout tests the base branch and not the change, " +
        "and checking out the change would run a stranger's code with your keys. Use pull_request.",
    );
  }
  const {
    pull_request: pull,
    merge_group: group,
    repository,
    action = "created",
    issue,
    comment,
  } = parse(payloadSchema, context.payload, "The event", "bad-input");
  const { repo, actor, serverUrl } = context;
  const webUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const home = pull?.base.repo?.full_name ?? `${repo.owner}/${repo.repo}`;
  const isFork =
    pull !== undefined && (pull.head.repo === null || (pull.head.repo?.full_name ?? home) !== home);
  const isDependabot = [actor, pull?.user?.login].includes("dependabot[bot]");
  return {
    name: context.eventName,
    repo,
    apiUrl: context.apiUrl,
    webUrl,
    runUrl: `${webUrl}/actions/runs/${context.runId}`,
    actor,
    sha: context.sha,
    branch: /^refs\/heads\/(.+)/.exec(context.ref)?.[1],
    defaultBranch: repository?.default_branch,
    pull: pull && { number: pull.number, headSha: pull.head.sha },
    comment:
      comment && issue?.pull_request && action === "created"
        ? {
            pull: issue.number,
            body: comment.body,
            author: comment.user?.login ?? actor,
            createdAt: comment.created_at,
          }
        : undefined,
    baseSha: pull?.base.sha ?? group?.base_sha,
    queuedFor: group?.base_ref?.replace(/^refs\/heads\//, ""),
    withoutSecrets: isFork ? "a pull request from a fork" : isDependabot ? "a run for Dependabot" : undefined,
  };
}
