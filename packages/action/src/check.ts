/** `mode: check`: pull requests, merge groups and pushes. */
import * as core from "@stillgood/core";
import { baseCommit, readBaseCopy, withReplies } from "./base-branch.ts";
import { knownDriftNote } from "./drift-issue.ts";
import { gate } from "./gate.ts";
import { attempt, commitsBetween } from "./github.ts";
import { HOW_TO_ACCEPT, type Job, logLineOf, type Result } from "./job.ts";

const DIVERGED =
  "This branch's baseline does not descend from the base branch's present one, so merging it would lose a promotion. " +
  "Merge the base branch into this one, and promote again.";

const UNKNOWN_BASE =
  "This change has no baseline, and the base branch could not be read to tell whether it deletes one. " +
  "Run the job again, with `contents: read`.";

interface Choice {
  baseline?: core.Baseline;
  /** The base branch's baseline, where this change replaces it. */
  replaced?: core.Baseline;
  block?: string;
  note?: string;
}

/** Whether `watch` shows that this pull request cannot affect the suite. In doubt, it can. */
export async function isUnaffected(job: Job): Promise<boolean> {
  if (!job.suite.watch) return false;
  const files = await job.changedFiles();
  const paths = files?.flatMap(({ filename, previous_filename = filename }) => [filename, previous_filename]);
  return paths !== undefined && !core.isAffectedBy(job.suite, job.root, paths);
}

export async function check(job: Job): Promise<Result> {
  const { baseline, replaced, block, note } = await chooseBaseline(job);
  const comparison = await gate(job, baseline, { block });
  const since = comparison.commits?.length === 0 ? baseline?.commit : undefined;
  // A shallow checkout has no history to list.
  if (since) comparison.commits = await commitsBetween(job.github, since, job.event.sha).catch(() => []);

  const notes = [note, await knownDriftNote(job, comparison)].filter((one) => one !== undefined);
  const verdict = core.comparisonReport(comparison, { notes, howToAccept: HOW_TO_ACCEPT });
  return {
    outcome: comparison.outcome,
    headline: logLineOf(comparison),
    report:
      replaced && baseline
        ? core.movedBaselineReport(
            core.moveBetween(replaced, baseline, job.store.loadMigrations()),
            comparison,
            verdict,
          )
        : verdict,
    page: await core.toPage(job.suite, comparison, await job.store.loadHistory()),
  };
}

async function chooseBaseline(job: Job): Promise<Choice> {
  const own = await job.store.loadBaseline();
  const commit = baseCommit(job);
  if (!commit) return { baseline: own };
  const found = await attempt("read the base branch's baseline", "contents: read", async () => ({
    base: await readBaseCopy(job, commit),
  }));
  if (!found && !own) return { block: UNKNOWN_BASE };
  if (!found)
    return {
      baseline: own,
      note: "The base branch's baseline could not be read, so a change to the baseline itself would not show here.",
    };

  const { base } = found;
  if (!base)
    return {
      baseline: own,
      note: own && "This change adds the suite's first baseline, and is gated against it.",
    };
  if (own?.hash === base.baseline.hash) return { baseline: own };
  if (own)
    return {
      baseline: own,
      replaced: base.baseline,
      block: base.isRenamed || own.replaces.includes(base.baseline.hash) ? undefined : DIVERGED,
    };
  if (base.isRenamed) throw core.renamedError(base.path);
  return {
    baseline: await withReplies(job, base, commit),
    note: "**This change deletes the baseline**, so it is gated against the base branch's.",
  };
}
