import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { foreignTo } from "../baseline/refusals.ts";
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { type Change, differs, textDiffs } from "../compare/changes.ts";
import { type Comparison, differencesOf, type Shift, shiftsOf } from "../compare/comparison.ts";
import { decide } from "../compare/decide.ts";
import { examplesOf } from "../compare/examples.ts";
import { judgeChanges } from "../compare/judge-changes.ts";
import { type Pair, pairUp } from "../compare/pairs.ts";
import { measureMarks } from "../run/metrics.ts";
import { type Evidence, Run } from "../run/run.ts";
import type { Served } from "../run/tally.ts";
import { commitsSince } from "../store/git.ts";
import { judgesInUse, type Snapshot } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { outdatedAudits } from "../verdicts/judges/audit.ts";
import { align, type Aligned, reviewBlock } from "./rescore.ts";
import { type Options, type Session, withSession } from "./session.ts";

const DAY_MS = 86_400_000;
const BLIND =
  "today's checks fail most of this run's replies and nearly all of the baseline's, which then guards nothing";

/** What a run is held against. */
export interface Reference {
  /** As it was approved. */
  evidence: Evidence;
  about: Omit<NonNullable<Comparison["reference"]>, "ageDays">;
}

/** Gates a stored run against a baseline, or against another run. It draws no samples. */
export function compare(
  suite: Suite,
  run: Run,
  against?: Baseline | Run,
  options: Options = {},
): Promise<Comparison> {
  return withSession(suite, options, async (session) => {
    const { header } = run.evidence;
    const foreign = foreignTo(suite, header);
    if (foreign) throw new StillgoodError("bad-input", `Run ${run.id} ${foreign}.`);
    if (header.shard)
      throw new StillgoodError(
        "bad-input",
        `Run ${run.id} is one shard. Join the shards with \`stillgood merge\`.`,
      );

    const reference = referenceOf(suite, against);
    const candidate = await align(session, run.evidence);
    const { served } = candidate.evidence;
    const baseline = reference && (await align(session, reference.evidence, served));
    return conclude(session, { run, candidate, reference, baseline, full: false });
  });
}

export function referenceOf(suite: Suite, against: Baseline | Run | undefined): Reference | undefined {
  if (!against) return undefined;
  if (!(against instanceof Run) && against.setup === undefined)
    throw new StillgoodError(
      "bad-input",
      "That is not a baseline. Pass one from `promote` or a store, or undefined; options come after it.",
    );
  const foreign = foreignTo(suite, against instanceof Run ? against.evidence.header : against);
  if (foreign) throw new StillgoodError("bad-input", `The baseline ${foreign}. Promote a run of this suite.`);
  if (against instanceof Run) {
    const { id, createdAt, commit, dirty } = against.evidence.header;
    return {
      evidence: against.evidence,
      about: { run: id, at: createdAt, commit, dirty, calibrated: false },
    };
  }
  const { run, promotedAt, commit, dirty, note, calibrated } = against;
  return { evidence: evidenceOf(against), about: { run, at: promotedAt, commit, dirty, note, calibrated } };
}

/** Why no figure on quality can be trusted, given the judges that answered. */
export function blocksOf(
  { suite, routing, audits }: Session,
  served: Served,
  ...others: (string | undefined)[]
): string[] {
  const outdated = outdatedAudits(suite, audits, served.judges).values();
  return unique([...routing.blocks, ...outdated, ...others]).filter((block) => block !== undefined);
}

interface Sides {
  run: Run;
  candidate: Aligned;
  reference?: Reference;
  baseline?: Aligned;
  full: boolean;
}

export async function conclude(
  session: Session,
  { run, candidate, reference, baseline, full }: Sides,
): Promise<Comparison> {
  const { suite, today, options } = session;
  const { header, awaitingReview } = run.evidence;
  const waiting = candidate.judging ? undefined : reviewBlock(awaitingReview);
  const pairs = pairUp(today.cases, baseline?.evidence, candidate.evidence);
  const rescored =
    baseline?.judging && shiftsOf(pairUp(today.cases, reference?.evidence, baseline.evidence), today);
  const isNewJudge =
    reference &&
    judgeChanges(reference.evidence, { ...today, served: candidate.evidence.served }).changes.length > 0;
  const blocks = blocksOf(session, candidate.evidence.served, candidate.block, baseline?.block, waiting);
  const situation = {
    pairs,
    rules: today.setup.rules,
    full,
    hasBaseline: reference !== undefined,
    isBlocked: blocks.length > 0,
    hadOutage: run.status === "outage",
    doubt: rescored && !isNewJudge && isBlind(rescored, pairs) ? BLIND : undefined,
  };
  const decision = decide(situation, header.kind === "check" && !header.source.startsWith("replay"));

  const skipped = suite.skipped.map(({ id, skip = "" }) => ({ id, reason: skip }));
  const shown = blocks.length > 0 ? pairs.map((pair) => ({ ...pair, now: [] })) : pairs;
  const differences = differencesOf(
    shown,
    today,
    reference?.evidence,
    candidate.evidence,
    skipped.map(({ id }) => id),
  );
  differences.changes.unshift(...staleRun(run, today));
  const isUnexplained =
    decision.outcome !== "pass" && differences.promptDiffs.length + differences.changes.length === 0;
  const commit = isUnexplained && options.store && reference?.about.commit;
  return {
    ...decision,
    run,
    ...differences,
    suite: suite.name,
    reference: reference && {
      ...reference.about,
      ageDays: Math.max(0, Math.floor((session.now.getTime() - Date.parse(reference.about.at)) / DAY_MS)),
    },
    blocks,
    rescored,
    rescoringUsage: baseline?.judging,
    judges: judgesInUse(suite).map(({ name, oracle }) => ({ name, isAudited: oracle !== undefined })),
    skipped,
    examples: await examplesOf(differences.moved, reference?.evidence.samples, run.evidence.samples),
    commits: commit ? await commitsSince(suite.directory, commit) : undefined,
  };
}

/** Whether new checks fail nearly all that was approved, so that nothing could fall, and the run is no better. */
function isBlind([passRate]: readonly Shift[], pairs: readonly Pair[]): boolean {
  const [approved, today] = [passRate?.before ?? 0, passRate?.after ?? 1];
  const { value } = measureMarks(
    "passRate",
    pairs.map(({ now }) => ({ marks: now })),
  );
  return !exceeds(today, approved / 10) && exceeds(approved / 2, value ?? 1);
}

/** A stored run says nothing about a prompt or target that was edited after it. */
function staleRun({ id, evidence }: Run, today: Snapshot): Change[] {
  const edited = [
    ...textDiffs(evidence.setup.prompts, today.setup.prompts).map(({ name }) => quote(name)),
    ...(differs(evidence.setup.target, today.setup.target) ? ["the target"] : []),
  ];
  if (edited.length === 0) return [];
  const text = `**Run ${id} is older than your edit to ${edited.slice(0, 3).join(", ")}.** To test that, run \`stillgood check\`.`;
  return [{ kind: "stale", text }];
}
