/** One issue for each suite, open for as long as the nightly fails. */
import { type Comparison, gateKey, headlineOf, type Report, suiteName, toMarkdown } from "@stillgood/core";
import { hashOf } from "@stillgood/core/common/values";
import { ONCE } from "./github.ts";
import type { Job } from "./job.ts";
import { markerFor, ownPosts } from "./own-posts.ts";

async function openIssues(job: Job): Promise<{ number: number; body?: string | null }[]> {
  const { api, repo } = job.github;
  const all = await api.paginate(api.issues.listForRepo, { ...repo, state: "open", per_page: 100 });
  return ownPosts(
    job.github,
    all.filter((issue) => !issue.pull_request),
    markerFor(job, job.path),
  );
}

function failingGates({ gates }: Comparison): string[] {
  return gates
    .filter(({ status, reason }) => status === "fail" || reason === "not-this-change")
    .map((gate) => hashOf(gateKey(gate)));
}

export async function reportDrift(job: Job, comparison: Comparison, report: Report): Promise<void> {
  const { api, repo } = job.github;
  const title = `stillgood: ${suiteName(job.suite.name)} has drifted from its baseline`;
  const gates = `<!-- failing ${failingGates(comparison).slice(0, 100).join(" ")} -->`;
  const footer = `<sub>Updated each night, and closed on recovery · [the latest run](${job.event.runUrl})</sub>`;
  const body = `${markerFor(job, job.path)}\n${gates}\n${toMarkdown(report)}\n${footer}\n`;
  const [issue] = await openIssues(job);
  if (issue) await api.issues.update({ ...repo, issue_number: issue.number, title, body });
  else await api.issues.create({ ...repo, title, body, ...ONCE });
}

export async function reportRecovery(job: Job, comparison: Comparison): Promise<void> {
  const { api, repo } = job.github;
  for (const { number } of await openIssues(job)) {
    const body = `Recovered: ${headlineOf(comparison)}. [The run](${job.event.runUrl}).`;
    await api.issues.update({ ...repo, issue_number: number, state: "closed", state_reason: "completed" });
    await api.issues.createComment({ ...repo, issue_number: number, body, ...ONCE });
  }
}

/** Tells a pull request's author when the failure was there before their change. */
export async function knownDriftNote(job: Job, comparison: Comparison): Promise<string | undefined> {
  const failing = failingGates(comparison);
  if (failing.length === 0) return undefined;
  const issues = await openIssues(job).catch(() => []);
  const issue = issues.find(({ body }) => failing.some((gate) => body?.split("\n")[1]?.includes(gate)));
  return (
    issue &&
    `**The nightly check already fails the same gate** without this change: see [issue #${issue.number}](${job.event.webUrl}/issues/${issue.number}).`
  );
}
