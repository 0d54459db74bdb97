/** Whether stored evidence was made from today's suite. */
import { StillgoodError } from "../common/errors.ts";
import { quote, quoteList } from "../common/words.ts";
import { matchedTo, withoutIdsOf } from "../evidence/matching.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { isSameCase, type Snapshot } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { appEditsSince, type Revision } from "./change.ts";
import { checkChanges, differs, isCodeEdited, promptDiffsBetween, targetChanges } from "./changes.ts";
import { judgeChanges } from "./judge-changes.ts";
import { ruleChanges } from "./rule-changes.ts";

/** Undefined where something that names a suite and tenant belongs to this suite. */
export function foreignTo(suite: Suite, other: { suite: string; tenant?: string }): string | undefined {
  const named = (name: string, tenant?: string): string =>
    quote(name) + (tenant ? ` of the tenant ${quote(tenant)}` : " with no tenant");
  if (other.suite === suite.name && other.tenant === suite.tenant) return undefined;
  return `belongs to the suite ${named(other.suite, other.tenant)}, not to ${named(suite.name, suite.tenant)}`;
}

/** What differs between the configuration behind some evidence and today's, in a few words. */
export function configDifference(then: Evidence, today: Snapshot): string | undefined {
  const prompts = promptDiffsBetween(then, today).map(({ name }) => `${quote(name)} was edited.`);
  if (then.config.configHash === today.config.configHash && prompts.length === 0) return undefined;
  const now = { ...then, ...today };
  const changes = [
    ...targetChanges(then, now),
    ...judgeChanges(then, now).changes,
    ...checkChanges(then, now),
    ...ruleChanges(then, now),
  ];
  return [...prompts, ...changes.map(({ text }) => text)].slice(0, 3).join(" ") || "Its settings differ.";
}

/** What was edited in the app since some samples were drawn. Its code's hash also covers files that git does not see. */
function appEdits(then: Evidence, revision: Revision, session: Session): string | undefined {
  const paths = appEditsSince(session, revision);
  if (paths !== "unknown" && paths.length > 0) return quoteList(paths, 3);
  if (isCodeEdited(then, session.today)) return "the target's code";
  return paths === "unknown" ? "the repository's files" : undefined;
}

/** Whether some evidence comes from today's prompts, settings and app. Its cases may differ. */
export function isSameFeature(then: Evidence, revision: Revision, session: Session): boolean {
  const { today } = session;
  return !configDifference(matchedTo(today, then), today) && !appEdits(then, revision, session);
}

/** Undefined where a run's verdicts follow the wire, or the app's own word, as new ones would. */
export function observingMismatch({ id, sent }: Run, gradesAsReturned = false): string | undefined {
  if (gradesAsReturned)
    return sent?.amended.size
      ? `run ${id} was graded by the app's calls to models, which the baseline did not record.`
      : undefined;
  return sent?.isGradedAsReturned
    ? `run ${id} was graded without regard to the app's calls to models.`
    : undefined;
}

/** Undefined where a run was made from today's suite, apart from cases that were set aside since. */
export function mismatchOf(run: Run, session: Session): string | undefined {
  const { suite, today } = session;
  const foreign = foreignTo(suite, run.header);
  if (foreign) return `run ${run.id} ${foreign}.`;
  if (run.header.kind === "partial")
    return `run ${run.id} is partial: it covers only chosen cases or samples.`;
  const then = matchedTo(today, run.evidence);
  const difference = configDifference(then, today);
  if (difference) return `run ${run.id} was made under another configuration. ${difference}`;
  const edited = appEdits(then, run.header, session);
  if (edited)
    return `run ${run.id} is out of date: the app's code was edited, or a file that it may read (${edited}).`;
  const sampled = new Map(then.cases.map((entry) => [entry.id, entry]));
  const skipped = new Set(suite.skipped.map(({ id }) => id));
  const hasSameCases =
    today.cases.every((entry) => isSameCase(sampled.get(entry.id), entry)) &&
    withoutIdsOf(today.cases, then.cases).every(({ id }) => skipped.has(id));
  return hasSameCases
    ? undefined
    : `run ${run.id} was made with other cases: some were added, removed or edited since.`;
}

export function requireResumable(run: Run, session: Session): void {
  const mismatch = mismatchOf(run, session);
  if (mismatch)
    throw new StillgoodError(
      "bad-input",
      `Cannot resume, because the suite has changed: ${mismatch} Run without --resume.`,
    );
}

export function requireSameSuite(suite: Suite, { id, header }: Run): void {
  const foreign = foreignTo(suite, header);
  if (foreign) throw new StillgoodError("bad-input", `Run ${id} ${foreign}.`);
}

export function loneShardProblem({ id, header }: Run): string | undefined {
  const { shard } = header;
  return (
    shard &&
    `run ${id} is partial: it is shard ${shard.index}/${shard.of}. Join the shards with \`stillgood merge\`.`
  );
}

export function reusedRunProblem({ id, hasReused }: Run): string | undefined {
  return hasReused
    ? `run ${id} reused earlier samples, which would count as new ones. Check without --from.`
    : undefined;
}

/** A stored run says nothing about a prompt or target that was edited after it. */
export function staleRunProblem({ id, evidence, header }: Run, session: Session): string | undefined {
  const { today } = session;
  const edited = [
    ...promptDiffsBetween(evidence, today).map(({ name }) => quote(name)),
    ...(differs(evidence.config.target, today.config.target) ? ["the target"] : []),
  ];
  const ofApp = edited.length === 0 && appEdits(evidence, header, session);
  if (ofApp) edited.push(ofApp);
  if (edited.length === 0) return undefined;
  return `run ${id} is older than your edit to ${edited.slice(0, 3).join(", ")}. To test that, run \`stillgood check\``;
}
