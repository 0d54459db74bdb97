import { readFileAt } from "./github.ts";
import type { Step } from "./job.ts";

const BY_HAND = '`stillgood accept --note "why"`, and commit `.stillgood`.';

/** GitHub runs a comment's or a dispatched workflow only once its file is on the default branch. */
export async function howToAccept({ github, event }: Step): Promise<string> {
  const has = async (name: string): Promise<boolean> =>
    event.defaultBranch !== undefined &&
    (await readFileAt(github, `.github/workflows/${name}`, event.defaultBranch).catch(() => undefined)) !==
      undefined;
  if (event.pull && !event.withoutSecrets && (await has("stillgood-accept.yml")))
    return `comment \`/stillgood accept\` here, followed by your reason. Or run ${BY_HAND}`;
  if (!event.withoutSecrets && (await has("stillgood-promote.yml")))
    return `run the **stillgood promote** workflow on this branch with a note, and merge the pull request that it opens. Or run ${BY_HAND}`;
  return `run ${BY_HAND}`;
}
