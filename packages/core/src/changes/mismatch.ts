/** Whether stored evidence was made from today's suite. */
import { StillgoodError } from "../common/errors.ts";
import { quote } from "../common/words.ts";
import { type Evidence, Run } from "../run/run.ts";
import { entryKey, type Snapshot } from "../run/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { type Change, checkChanges, differs, targetChanges, textDiffs } from "./changes.ts";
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
  if (then.config.configHash === today.config.configHash) return undefined;
  const now = { ...then, ...today };
  const prompts = textDiffs(then.config.prompts, today.config.prompts).map(
    ({ name }) => `${quote(name)} was edited.`,
  );
  const changes = [
    ...targetChanges(then, now),
    ...judgeChanges(then, now).changes,
    ...checkChanges(then, now),
    ...ruleChanges(then, now),
  ];
  return [...prompts, ...changes.map(({ text }) => text)].slice(0, 3).join(" ") || "Its settings differ.";
}

/** Undefined where a run was made from today's suite, apart from cases that were set aside since. */
export function mismatchOf(run: Run, suite: Suite, today: Snapshot): string | undefined {
  const { header, config, cases } = run.evidence;
  const foreign = foreignTo(suite, header);
  if (foreign) return `run ${run.id} ${foreign}.`;
  const difference = configDifference(run.evidence, today);
  if (difference) return `run ${run.id} was made under another configuration. ${difference}`;
  const sampled = new Set(cases.map(entryKey));
  const isSameManifest =
    config.manifestHash === today.config.manifestHash &&
    today.cases.every((entry) => sampled.has(entryKey(entry)));
  return isSameManifest
    ? undefined
    : `run ${run.id} was made under another manifest: cases were added, removed or edited since.`;
}

export function requireSameSuite(suite: Suite, { id, evidence }: Run): void {
  const foreign = foreignTo(suite, evidence.header);
  if (foreign) throw new StillgoodError("bad-input", `Run ${id} ${foreign}.`);
}

export function loneShardProblem({ id, evidence }: Run): string | undefined {
  const { shard } = evidence.header;
  return (
    shard &&
    `run ${id} is partial: it is shard ${shard.index}/${shard.of}. Join the shards with \`stillgood merge\`.`
  );
}

/** A stored run says nothing about a prompt or target that was edited after it. */
export function staleRun({ id, evidence }: Run, today: Snapshot): Change[] {
  const edited = [
    ...textDiffs(evidence.config.prompts, today.config.prompts).map(({ name }) => quote(name)),
    ...(differs(evidence.config.target, today.config.target) ? ["the target"] : []),
  ];
  if (edited.length === 0) return [];
  const text = `**Run ${id} is older than your edit to ${edited.slice(0, 3).join(", ")}.** To test that, run \`stillgood check\`.`;
  return [{ kind: "stale", text }];
}
