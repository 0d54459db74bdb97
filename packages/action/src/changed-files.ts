import type { Event } from "./event.ts";
import { attempt, type GitHub } from "./github.ts";

/** Gives undefined where there is no pull request, or its list of files failed or may be incomplete. */
export type ChangedFiles = () => Promise<
  { filename: string; status: string; previous_filename?: string }[] | undefined
>;

/** GitHub lists no more of a pull request's files than this. */
const MOST_LISTED_FILES = 3000;

/** Lists a pull request's files when first asked, and keeps the list for every other suite. */
export function changedFilesOf({ api, repo }: GitHub, { pull }: Event): ChangedFiles {
  let listed: Awaited<ReturnType<ChangedFiles>>;
  return async () => {
    if (!pull) return undefined;
    listed ??= await attempt("list the changed files", "pull-requests: read", () =>
      api.paginate(api.pulls.listFiles, { ...repo, pull_number: pull.number, per_page: 100 }),
    );
    return listed && listed.length < MOST_LISTED_FILES ? listed : undefined;
  };
}
