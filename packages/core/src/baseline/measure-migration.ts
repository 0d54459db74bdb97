import { judgeChanges } from "../changes/judge-changes.ts";
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { percent, quote } from "../common/words.ts";
import { isInBaseline, pairUp } from "../gate/pairs.ts";
import { FORMAT } from "../model/format.ts";
import { Grading } from "../grading/grading.ts";
import { matchedTo } from "../evidence/matching.ts";
import type { Sample } from "../evidence/records.ts";
import { regrade } from "../grading/rescoring.ts";
import type { Served } from "../evidence/served.ts";
import type { Session } from "../session/session.ts";
import { rulerOf } from "../evidence/snapshot.ts";
import { sameInputs } from "../grading/staleness.ts";
import { Tally } from "../evidence/tally.ts";
import { type Baseline, evidenceOf } from "./format.ts";
import { type Migration, shiftByFamily } from "./migration.ts";

/** Rescores the baseline's replies under today's judges. `latestServed` is asked only where it kept none. */
export async function measureMigration(
  session: Session,
  baseline: Baseline | undefined,
  note: string,
  latestServed: () => Promise<Served | undefined>,
): Promise<Migration> {
  const { suite, today, routing } = session;
  if (!baseline)
    throw problem(
      "there is no baseline, so no judge to migrate from. Run `stillgood accept` to approve a first one.",
    );
  if (note.trim() === "") throw problem("the note is empty. Say why the judge changed.");
  if (routing.blockers[0]) throw problem(routing.blockers[0]);

  const before = matchedTo(today, evidenceOf(baseline));
  const tally = new Tally();
  const flips = new Map<string, number>();
  let samples = 0;
  const take = (sample: Sample, original: Sample): void => {
    tally.add(sample);
    samples++;
    if (sample.verdict !== original.verdict) flips.set(sample.case, (flips.get(sample.case) ?? 0) + 1);
  };
  await regrade(new Grading(session), before, sameInputs(suite, before), { asksAgain: true, take });
  if (exceeds(tally.verdicts.unjudged, samples * suite.coverage.maxLost)) {
    const reason = tally.losses.find(({ verdict }) => verdict === "unjudged")?.reason ?? "";
    throw problem(
      `the new judge left ${percent(tally.verdicts.unjudged / samples)} of the replies unjudged: ${quote(reason, 300)}. Mend that first.`,
    );
  }

  // With no replies to judge, only a run can say which revision serves the judge now.
  const served = before.samples ? tally.served : ((await latestServed()) ?? tally.served);
  const changes = judgeChanges(before, { ...before, ...today, served }).changes.map(({ text }) => text);
  if (changes.length === 0) throw problem("no judge or rubric differs from the baseline's.");
  const pairs = pairUp(today.cases, before, { ...before, ...today, results: tally.results }).filter(
    isInBaseline,
  );
  return {
    format: FORMAT,
    note,
    migratedAt: session.now().toISOString(),
    baseline: baseline.hash,
    ruler: rulerOf(today),
    served,
    changes,
    families: before.samples ? shiftByFamily(pairs, flips, today.config.rules) : null,
  };
}

function problem(text: string): StillgoodError {
  return new StillgoodError("bad-input", `Cannot migrate: ${text}`);
}
