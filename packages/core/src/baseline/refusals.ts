/** Why a run may not become the baseline. Each reason says what to do instead. */
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { percent, plural, quote, quoteList } from "../common/words.ts";
import { checkChanges, targetChanges, textDiffs } from "../compare/changes.ts";
import { judgeChanges } from "../compare/judge-changes.ts";
import { ruleChanges } from "../compare/rule-changes.ts";
import { fold, lostShare } from "../run/fold.ts";
import type { Evidence, Run } from "../run/run.ts";
import { entryKey, type Snapshot } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { firstBatch } from "./median.ts";

const AGAIN = "Run `stillgood calibrate`, then `stillgood promote`.";

export function refusal(reason: string): StillgoodError {
  return new StillgoodError("refused-promotion", `Promotion refused: ${reason}`);
}

export function refuse(reason: string | undefined): void {
  if (reason !== undefined) throw refusal(reason);
}

/** Undefined where something that names a suite and tenant belongs to this suite. */
export function foreignTo(suite: Suite, other: { suite: string; tenant?: string }): string | undefined {
  const named = (name: string, tenant?: string): string =>
    quote(name) + (tenant ? ` of the tenant ${quote(tenant)}` : " with no tenant");
  if (other.suite === suite.name && other.tenant === suite.tenant) return undefined;
  return `belongs to the suite ${named(other.suite, other.tenant)}, not to ${named(suite.name, suite.tenant)}`;
}

/** What differs between the configuration behind some evidence and today's, in a few words. */
export function configDifference(then: Evidence, today: Snapshot): string | undefined {
  if (then.setup.configHash === today.setup.configHash) return undefined;
  const now = { ...then, ...today };
  const prompts = textDiffs(then.setup.prompts, today.setup.prompts).map(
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
  const { header, setup, cases } = run.evidence;
  const foreign = foreignTo(suite, header);
  if (foreign) return `run ${run.id} ${foreign}.`;
  const difference = configDifference(run.evidence, today);
  if (difference) return `run ${run.id} was made under another configuration. ${difference}`;
  const sampled = new Set(cases.map(entryKey));
  const isSameManifest =
    setup.manifestHash === today.setup.manifestHash &&
    today.cases.every((entry) => sampled.has(entryKey(entry)));
  return isSameManifest
    ? undefined
    : `run ${run.id} was made under another manifest: cases were added, removed or edited since.`;
}

export function runRefusal(run: Run, suite: Suite, today: Snapshot): string | undefined {
  const { shard, kind } = run.evidence.header;
  const mismatch = mismatchOf(run, suite, today);
  if (kind === "addition") return `run ${run.id} is partial: it holds only added cases. ${AGAIN}`;
  if (mismatch) return `${mismatch} ${AGAIN}`;
  if (shard)
    return `run ${run.id} is partial: it is shard ${shard.index}/${shard.of}. Join the shards with \`stillgood merge\`.`;
  return evidenceRefusal(
    run,
    suite,
    today.cases.map(({ id }) => id),
  );
}

export function evidenceRefusal(run: Run, suite: Suite, ids: readonly string[]): string | undefined {
  if (run.status === "stopped-early")
    return `run ${run.id} is partial: it stopped early, so it reads a little high. ${AGAIN}`;
  if (run.status !== "complete")
    return `run ${run.id} is partial: ${run.why ?? "it was interrupted"}. ${AGAIN}`;
  const { share } = lostShare(ids.map((id) => firstBatch(run, id)));
  if (!exceeds(share, suite.coverage.maxLost)) return undefined;
  const [loss] = run.losses;
  const cause = loss ? `, mostly ${loss.verdict} (${quote(loss.reason, 300)})` : "";
  return `run ${run.id} fails coverage: ${percent(share)} of its samples gave no answer to grade${cause}. Mend that first. ${AGAIN}`;
}

export function tooFewCases({ cases, coverage }: Suite): string | undefined {
  if (cases.length >= coverage.minCases) return undefined;
  return `the suite fails coverage: it has ${plural(cases.length, "case")}, and a comparison needs ${coverage.minCases}. Add cases, or lower \`coverage.minCases\`.`;
}

export function undecidedRefusal(run: Run, suite: Suite, ids: readonly string[]): string | undefined {
  const undecided = ids.filter((id) => fold(firstBatch(run, id), suite.minAgreement).passed === undefined);
  if (undecided.length === 0) return undefined;
  const verdicts = firstBatch(run, undecided[0]!).map(({ verdict }) => verdict);
  return (
    `run ${run.id} has ${plural(undecided.length, "undecided case")}: ${quoteList(undecided, 20)}. ` +
    `The first one's samples were: ${verdicts.join(", ")}. See why with \`stillgood show CASE\`. ` +
    `Then mend the cause, ${suite.samples % 2 === 0 ? "use an odd number of `samples`, " : ""}` +
    `${suite.minAgreement === undefined ? "" : "lower `minAgreement`, "}or set each aside with \`skip: reason\`.`
  );
}
