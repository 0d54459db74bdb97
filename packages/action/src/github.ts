/** The REST client, and the few things that every mode asks of it. */
import * as actions from "@actions/core";
import { defaults } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import { messageOf } from "@stillgood/core/common/errors";
import { forLog } from "@stillgood/core/common/words";
import type { Event } from "./event.ts";

export interface GitHub {
  api: Octokit;
  repo: Event["repo"];
}

const REQUEST_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 90;

/** For a request that makes something: after an unclear failure it may have worked, so it is not repeated blindly. */
export const ONCE = { request: { retries: 0 } };

export function connect(token: string, { apiUrl, repo }: Event, blank: (text: string) => string): GitHub {
  const waitOnce = (seconds: number, _request: unknown, _client: unknown, tries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && tries < 1;
  // The toolkit's fetch knows the runner's proxy.
  const proxied = (defaults.request?.fetch ?? fetch) as typeof fetch;
  const timed: typeof fetch = (url, init) =>
    proxied(url, { ...init, signal: AbortSignal.timeout(REQUEST_SECONDS * 1000) });
  const quiet = (): void => {};
  const api = new (Octokit.plugin(retry, throttling))({
    auth: token || undefined,
    baseUrl: apiUrl,
    request: { fetch: timed },
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    retry: { retries: 2, retryAfterBaseValue: 300 },
    throttle: { onRateLimit: waitOnce, onSecondaryRateLimit: waitOnce },
  });
  // The runner masks secrets in the log, but not in what is sent to the API.
  api.hook.before("request", (request) => {
    for (const field of ["title", "body", "message"]) {
      const text = request[field];
      if (typeof text === "string") request[field] = blank(text);
    }
  });
  return { api, repo };
}

export function statusOf(error: unknown): number | undefined {
  return (Object(error) as { status?: number }).status;
}

/** GitHub answers 404 too where a token may not look. */
export function isForbidden(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error) ?? 0);
}

/** Does something that GitHub may refuse or fail at. That costs a warning, never the verdict. */
export async function attempt<T>(
  what: string,
  permission: string,
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const advice = isForbidden(error) ? ` The job needs \`${permission}\`; a fork's token never writes.` : "";
    actions.warning(forLog(`Could not ${what}: ${messageOf(error).slice(0, 300)}.${advice}`));
    return undefined;
  }
}

/** A file's text at a commit, or undefined where that commit has no such file. */
export async function readFileAt(
  { api, repo }: GitHub,
  path: string,
  ref: string,
): Promise<string | undefined> {
  try {
    // Raw, because the JSON form is empty above 1 MB; unparsed, because Octokit would guess at the type.
    const { data } = await api.repos.getContent({
      ...repo,
      path,
      ref,
      mediaType: { format: "raw" },
      request: { parseSuccessResponseBody: false },
    });
    return await new Response(data as unknown as ReadableStream).text();
  } catch (error) {
    if (statusOf(error) === 404 && !/no commit found/i.test(messageOf(error))) return undefined;
    throw error;
  }
}

/** The subjects of the commits between two, the latest first. */
export async function commitsBetween({ api, repo }: GitHub, from: string, to: string): Promise<string[]> {
  const { data } = await api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${from}...${to}` });
  return data.commits
    .map(({ sha, commit }) => `${sha.slice(0, 7)} ${commit.message.split("\n")[0]}`)
    .reverse();
}

export async function headOf({ api, repo }: GitHub, branch: string): Promise<string | undefined> {
  try {
    return (await api.git.getRef({ ...repo, ref: `heads/${branch}` })).data.object.sha;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

const UPDATE_REFS = "mutation ($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }";

/** Moves a branch only if it is still at `from`. REST takes any fast-forward, even one that undoes a force-push. */
export async function moveBranch(
  github: GitHub,
  { repositoryId, branch, from, to }: Record<"repositoryId" | "branch" | "from" | "to", string>,
): Promise<void> {
  const refUpdates = [{ name: `refs/heads/${branch}`, beforeOid: from, afterOid: to }];
  try {
    await github.api.graphql(UPDATE_REFS, { input: { repositoryId, refUpdates } });
  } catch (error) {
    // The update may have worked with only its answer lost.
    const head = await headOf(github, branch);
    if (head !== to) throw head === from ? error : new Error("the update is no longer a fast-forward");
  }
}

/** Makes a commit that no branch has yet. A file whose content is null is deleted. */
export async function commitFiles(
  { api, repo }: GitHub,
  parent: string | undefined,
  files: Record<string, string | null>,
  message: string,
): Promise<string> {
  const base =
    parent === undefined
      ? undefined
      : (await api.git.getCommit({ ...repo, commit_sha: parent })).data.tree.sha;
  const tree = [];
  for (const [path, content] of Object.entries(files)) {
    // A tree that holds its files' contents is refused from a few megabytes on.
    const sha = content === null ? null : (await api.git.createBlob({ ...repo, content })).data.sha;
    tree.push({ path, mode: "100644" as const, type: "blob" as const, sha });
  }
  // Without base_tree, the commit would delete every other file.
  const { data: made } = await api.git.createTree({ ...repo, base_tree: base, tree });
  return (await api.git.createCommit({ ...repo, message, tree: made.sha, parents: parent ? [parent] : [] }))
    .data.sha;
}
