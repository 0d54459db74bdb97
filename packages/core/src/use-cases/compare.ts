import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { foreignTo } from "../baseline/refusals.ts";
import { StillgoodError } from "../common/errors.ts";
import { unique } from "../common/values.ts";
import { clip } from "../common/words.ts";
import { type Comparison, differencesOf, type Example, shiftsOf } from "../compare/comparison.ts";
import { decide } from "../compare/decide.ts";
import type { MovedCase } from "../compare/movement.ts";
import { pairUp } from "../compare/pairs.ts";
import type { Sample } from "../run/records.ts";
import { type Evidence, Run, type Samples } from "../run/run.ts";
import type { Served } from "../run/tally.ts";
import { commitsSince } from "../store/git.ts";
import { judgesInUse } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { outdatedAudits } from "../verdicts/judges/audit.ts";
import { align, type Aligned, reviewBlock } from "./rescore.ts";
import { type Options, type Session, withSession } from "./session.ts";

const MOST_EXAMPLES = 10;
const DAY_MS = 86_400_000;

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
  const blocks = blocksOf(session, candidate.evidence.served, candidate.block, baseline?.block, waiting);
  const pairs = pairUp(today.cases, baseline?.evidence, candidate.evidence);
  const situation = {
    pairs,
    rules: today.setup.rules,
    full,
    hasBaseline: reference !== undefined,
    isBlocked: blocks.length > 0,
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
    rescored:
      baseline?.judging && shiftsOf(pairUp(today.cases, reference?.evidence, baseline.evidence), today),
    rescoringUsage: baseline?.judging,
    judges: judgesInUse(suite).map(({ name, oracle }) => ({ name, isAudited: oracle !== undefined })),
    skipped,
    examples: await examplesOf(differences.moved, reference?.evidence.samples, run.evidence.samples),
    commits: commit ? await commitsSince(suite.directory, commit) : undefined,
  };
}

/** For each side, the first reply that shows the way the case moved. */
async function examplesOf(
  moved: readonly MovedCase[],
  before: Samples | undefined,
  now: Samples,
): Promise<Comparison["examples"]> {
  const cases = new Map(moved.slice(0, MOST_EXAMPLES).map((one) => [one.id, one]));
  if (cases.size === 0) return [];
  const pick = async (
    samples: Samples | undefined,
    isBetterSide: (one: MovedCase) => boolean,
  ): Promise<Map<string, Example>> => {
    const picked = new Map<string, Example>();
    const telling = new Set<string>();
    for await (const sample of samples?.() ?? []) {
      const one = cases.get(sample.case);
      if (!one || telling.has(one.id)) continue;
      if ((sample.verdict === "ok") === isBetterSide(one)) telling.add(one.id);
      if (telling.has(one.id) || !picked.has(one.id)) picked.set(one.id, exampleOf(sample));
      if (telling.size === cases.size) break;
    }
    return picked;
  };
  const [then, today] = [
    await pick(before, ({ change }) => change <= 0),
    await pick(now, ({ change }) => change > 0),
  ];
  return [...cases.keys()].map((id) => ({ id, before: then.get(id), now: today.get(id) }));
}

export function exampleOf({ verdict, reason, reply }: Sample, maxLength = 2000): Example {
  const calls = reply.toolCalls?.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`) ?? [];
  return { verdict, reason, output: clip([reply.output, ...calls].filter(Boolean).join("\n"), maxLength) };
}
