/** Brings stored evidence under today's checks and judges, so that like is compared with like. */
import { asText } from "../common/values.ts";
import { isContent } from "../model/verdict.ts";
import type { Case } from "../suite/cases.ts";
import { casesToCompare, Grading } from "./grading.ts";
import { hasPreference } from "./opponents.ts";
import { repliesOf, type Sample } from "../evidence/records.ts";
import { paidFor, regrade } from "./rescoring.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { joined, mapped, only } from "../evidence/samples.ts";
import { judgesServedAnew, type Served } from "../evidence/served.ts";
import type { Session } from "../session/session.ts";
import { casesWithEditedChecks, sameInputs, staleCases } from "./staleness.ts";
import { noSpending, spend, Tally } from "../evidence/tally.ts";
import { asReturned } from "../model/reply.ts";

const APPROVE = "run `stillgood accept`.";
const NO_REPLIES = `The checks or the judge changed, and the baseline has no stored replies to rescore, so old and new replies would be graded differently. Undo the change, or approve it: ${APPROVE}`;
const NO_REPLIES_FOR_UPGRADE = `This version of stillgood grades some replies differently from the one that made the baseline, which has no stored replies to grade again. Approve a new one on your main branch: ${APPROVE}`;
/** A check counts as edited if this share of its differences repeat. Those of a merely noisy check do not. */
const LEAST_REPEATED = 3 / 4;

export async function align(
  grading: Grading,
  given: Evidence,
  { servedToday, isCandidate }: { servedToday?: Served; isCandidate?: boolean } = {},
): Promise<Evidence> {
  const { session } = grading;
  const { side, amended } = await withoutAmendments(session, given);
  const servedAnew = servedToday ? judgesServedAnew(side.served, servedToday) : [];
  const stale = new Map([
    ...staleCases(session, side, servedAnew),
    ...amended,
    ...(isCandidate ? casesToCompare(grading, side) : []),
  ]);
  const withOwnCode = new Map(
    [...sameInputs(session.suite, side)].filter(
      ([id, { checks }]) => !stale.has(id) && checks.some((check) => check.source),
    ),
  );
  const hasUnseenEdit = await gradesDifferently(grading, side, withOwnCode);
  const items = hasUnseenEdit ? new Map([...stale, ...withOwnCode]) : stale;
  if (items.size === 0) return { ...side, blocker: rescoringBlocker(session, side) };

  const tally = new Tally();
  const judging = noSpending();
  const regraded: Sample[] = [];
  await regrade(grading, side, items, {
    asksAgain: servedAnew.length > 0,
    keepsUnreadable: true,
    servedToday,
    isCandidate,
    take(sample, original) {
      tally.add(sample);
      regraded.push(sample);
      for (const reply of paidFor(sample, original)) spend(judging, reply);
    },
  });
  const isWhole = [...items.keys()].every(
    (id) => tally.results.get(id)?.length === side.results.get(id)?.length,
  );
  if (!isWhole)
    return {
      ...side,
      blocker: rescoringBlocker(session, { ...side, samples: undefined }) ?? NO_REPLIES,
    };

  const entries = new Map(session.today.cases.map((entry) => [entry.id, entry]));
  return {
    ...side,
    cases: side.cases.map((entry) => (items.has(entry.id) && entries.get(entry.id)) || entry),
    results: new Map([...side.results, ...tally.results]),
    // So that a report shows the verdicts that the gates counted.
    samples: joined([only(side.samples!, (sample) => !items.has(sample.case)), () => regraded]),
    served: { ...side.served, judges: tally.served.judges },
    awaitingReview: tally.awaitingReview,
    regraded: { judging, hasUnseenEdit },
  };
}

/** A stored run's replies as the app returned them, where the baseline's are so too, and the cases that this changes. */
async function withoutAmendments(
  session: Session,
  side: Evidence,
): Promise<{ side: Evidence; amended: [string, Case][] }> {
  if (!session.gradesAsReturned || !side.sent?.cases.size || !side.samples) return { side, amended: [] };
  const ids = new Set<string>();
  for await (const sample of side.samples())
    if (repliesOf(sample).some((reply) => reply.asReturned)) ids.add(sample.case);
  const samples = mapped(side.samples, (sample) => ({
    ...sample,
    reply: asReturned(sample.reply),
    earlier: sample.earlier?.map(asReturned),
  }));
  return {
    side: { ...side, samples },
    amended: [...sameInputs(session.suite, side)].filter(([id]) => ids.has(id)),
  };
}

/** Known before any call: a side that must be graded again, and kept no replies. */
export function rescoringBlocker(session: Session, side: Evidence): string | undefined {
  if (!side.samples && session.suite.cases.some(hasPreference))
    return `A preference check needs the baseline's stored replies, and it has none. Approve a new one: ${APPROVE}`;
  if (side.samples || staleCases(session, side).size === 0) return undefined;
  return casesWithEditedChecks(session, side).size > 0 ? NO_REPLIES : NO_REPLIES_FOR_UPGRADE;
}

/**
 * A custom check may depend on a closure, a package or a file that it reads. So it is run again on one stored reply
 * of each case and verdict: all of them could cost the user far more than the check itself.
 */
async function gradesDifferently(
  grading: Grading,
  side: Evidence,
  items: ReadonlyMap<string, Case>,
): Promise<boolean> {
  if (!side.samples || items.size === 0) return false;
  const picked = new Map<string, Sample>();
  for await (const sample of side.samples()) {
    if (isContent(sample) && items.has(sample.case)) picked.set(`${sample.verdict} ${sample.case}`, sample);
  }

  const ownResults = ({ case: id, checks = [] }: Sample): string =>
    asText(
      items
        .get(id)!
        .checks.filter((check) => check.source)
        .map((check) => {
          const result = checks.find((one) => one.id === check.id);
          return [result?.scores, check.threshold === undefined && result?.status];
        }),
    );
  const thatDiffer = async (samples: Sample[]): Promise<Sample[]> => {
    const differing: Sample[] = [];
    const take = (sample: Sample, original: Sample): unknown =>
      ownResults(sample) !== ownResults(original) && differing.push(sample);
    await regrade(grading, { ...side, samples: () => samples }, items, { take });
    return differing;
  };
  const once = await thatDiffer([...picked.values()]);
  return once.length > 0 && once.length - (await thatDiffer(once)).length > LEAST_REPEATED * once.length;
}
