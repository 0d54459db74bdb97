/** `mode: nightly`: a check, the drift issue, and the history. */
import * as core from "@stillgood/core";
import { quoteList } from "@stillgood/core/common/words";
import { reportDrift, reportRecovery } from "./drift-issue.ts";
import { gate } from "./gate.ts";
import { attempt, commitsBetween } from "./github.ts";
import { appendToHistory, readHistory } from "./history-branch.ts";
import { howToAccept } from "./how-to-accept.ts";
import { type Job, logLineOf, type Result } from "./job.ts";

export async function nightly(job: Job): Promise<Result> {
  const { event, suite, store, options } = job;
  const baseline = await store.loadBaseline();
  const earlier = (await attempt("read the history", "contents: read", () => readHistory(job))) ?? [];
  const full = job.inputs.full || Boolean(job.inputs.merge) || core.isFullNightDue(earlier, new Date());
  const comparison = await gate(job, baseline, { full });
  const { outcome, run } = comparison;
  // That the approved prompt does no better is just what a nightly looks for.
  const hasDrifted = outcome === "fail" || comparison.cause?.kind === "elsewhere";
  const notes = hasDrifted ? await commitsNote(job, earlier, baseline) : [];
  const report = core.comparisonReport(comparison, { notes, howToAccept: await howToAccept(job) });

  // A trial on another branch says nothing about what is shipped.
  const isShipped = event.name === "schedule" || event.branch === (event.defaultBranch ?? event.branch);
  const tonight = core.nightlyPoints(run, outcome, full, job.spent());
  if (isShipped && !options.signal?.aborted) {
    if (hasDrifted)
      await attempt("open the drift issue", "issues: write", () => reportDrift(job, comparison, report));
    if (outcome === "pass")
      await attempt("close the drift issue", "issues: write", () => reportRecovery(job, comparison));
    for (const point of tonight)
      await attempt("record the night in the history", "contents: write", () => appendToHistory(job, point));
  }

  const history = [...earlier, ...tonight];
  const trends = core.historyReport(suite.name, history);
  return {
    outcome,
    headline: logLineOf(comparison),
    report: (limits) => [...report(limits), { kind: "collapsible", title: "Trends", blocks: trends(limits) }],
    page: await core.toPage(suite, comparison, history),
  };
}

async function commitsNote(
  { github, event }: Job,
  history: readonly core.HistoryPoint[],
  baseline?: core.Baseline,
): Promise<string[]> {
  const green = history.findLast(({ outcome }) => outcome === "pass")?.commit;
  const since = green ?? baseline?.commit;
  const commits =
    since === event.sha
      ? []
      : since && (await commitsBetween(github, since, event.sha).catch(() => undefined));
  if (!commits) return [];
  const when = green ? "the last nightly check that passed" : "the baseline";
  return [
    commits.length === 0
      ? `There has been no commit since ${when}.`
      : `Commits since ${when}: ${quoteList(commits, 20)}.`,
  ];
}
