/** Finds the comment or issue that we wrote. A marker alone is not enough: a person can paste one. */
import { hashOf } from "@stillgood/core/common/values";
import type { GitHub } from "./github.ts";
import type { Step } from "./job.ts";

interface Post {
  body?: string | null;
  user: { login: string } | null;
}

/** How every comment and issue of ours starts. */
export const MARKER_START = "<!-- stillgood ";
const ACTIONS_BOT = "github-actions[bot]";

/** By the suite's path, which is known even when the suite does not load. */
export function markerFor({ inputs }: Step, path: string): string {
  return `${MARKER_START}${hashOf([path, inputs["comment-key"]])} -->`;
}

export async function ownPosts<T extends Post>(
  github: GitHub,
  posts: readonly T[],
  marker: string,
): Promise<T[]> {
  const marked = posts.filter(({ body }) => body?.startsWith(marker));
  if (marked.every(({ user }) => user?.login === ACTIONS_BOT)) return marked;
  const viewer = await viewerOf(github);
  return marked.filter(({ user }) => [ACTIONS_BOT, viewer, `${viewer}[bot]`].includes(user?.login ?? ""));
}

export async function isActionsToken(github: GitHub): Promise<boolean> {
  return [ACTIONS_BOT, "github-actions"].includes(await viewerOf(github));
}

/** Only GraphQL tells an App's token its own name, and it may leave out the suffix. */
function viewerOf({ api }: GitHub): Promise<string> {
  return api.graphql<{ viewer: { login: string } }>("query { viewer { login } }").then(
    (answer) => answer.viewer.login,
    () => ACTIONS_BOT,
  );
}
