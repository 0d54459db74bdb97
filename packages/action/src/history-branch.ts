/** Each night's numbers, on a branch that shares no history with the code. */
import { HISTORY_BRANCH, type HistoryPoint, parseHistory } from "@stillgood/core";
import { commitFiles, headOf, readFileAt, statusOf } from "./github.ts";
import type { Job } from "./job.ts";

const MOST_TRIES = 10;

async function latest({ github, store }: Job): Promise<{ head?: string; text: string }> {
  const head = await headOf(github, HISTORY_BRANCH);
  return { head, text: (head && (await readFileAt(github, store.historyPath, head))) ?? "" };
}

export async function readHistory(job: Job): Promise<HistoryPoint[]> {
  return parseHistory((await latest(job)).text);
}

/** The branch only ever moves forward, so of two nights at once the loser tries again on top of the winner. */
export async function appendToHistory(job: Job, point: HistoryPoint): Promise<void> {
  const { github, store } = job;
  const { api, repo } = github;
  for (let tries = 1; ; tries++) {
    const { head, text } = await latest(job);
    const sha = await commitFiles(
      github,
      head,
      { [store.historyPath]: `${text}${JSON.stringify(point)}\n` },
      `Record run ${point.run}`,
    );
    try {
      if (head) await api.git.updateRef({ ...repo, ref: `heads/${HISTORY_BRANCH}`, sha, force: false });
      else await api.git.createRef({ ...repo, ref: `refs/heads/${HISTORY_BRANCH}`, sha });
      return;
    } catch (error) {
      if (tries === MOST_TRIES || ![409, 422].includes(statusOf(error) ?? 0)) throw error;
    }
  }
}
