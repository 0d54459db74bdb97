import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { type Migration, rulerOf, shiftByFamily } from "../baseline/migration.ts";
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { percent, quote } from "../common/words.ts";
import { judgeChanges } from "../compare/judge-changes.ts";
import { isGuarded, pairUp } from "../compare/pairs.ts";
import { Tally } from "../run/tally.ts";
import type { Suite } from "../suite/suite.ts";
import { regrade, sameInputs } from "./rescore.ts";
import { type Options, withSession } from "./session.ts";

/** Rescores the baseline's replies under today's judges, and records the shift with a note. */
export function migrate(
  suite: Suite,
  baseline: Baseline | undefined,
  options: Options & { note: string },
): Promise<Migration & { path?: string }> {
  return withSession(suite, options, async (session) => {
    const { today, routing } = session;
    if (!baseline)
      throw problem(
        "there is no baseline, so no judge to migrate from. Run `stillgood calibrate`, then `stillgood promote`.",
      );
    if (options.note.trim() === "") throw problem("the note is empty. Say why the judge changed.");
    if (routing.blocks[0]) throw problem(routing.blocks[0]);

    const before = evidenceOf(baseline);
    const tally = new Tally();
    const flips = new Map<string, number>();
    let samples = 0;
    await regrade(session, before, sameInputs(suite, before), false, (sample, original) => {
      tally.add(sample);
      samples++;
      if (sample.verdict !== original.verdict) flips.set(sample.case, (flips.get(sample.case) ?? 0) + 1);
    });
    if (exceeds(tally.verdicts.unjudged, samples * suite.coverage.maxLost)) {
      const reason = tally.losses.find(({ verdict }) => verdict === "unjudged")?.reason ?? "";
      throw problem(
        `the new judge left ${percent(tally.verdicts.unjudged / samples)} of the replies unjudged: ${quote(reason, 300)}. Mend that first.`,
      );
    }

    // With no replies to judge, only a run can say which revision serves the judge now.
    const served = before.samples
      ? tally.served
      : ((await options.store?.latestRun())?.evidence.served ?? tally.served);
    const changes = judgeChanges(baseline, { ...today, served }).changes.map(({ text }) => text);
    if (changes.length === 0) throw problem("no judge or rubric differs from the baseline's.");
    const pairs = pairUp(today.cases, before, { cases: today.cases, marks: tally.marks }).filter(isGuarded);
    const migration: Migration = {
      format: 1,
      note: options.note,
      migratedAt: session.now.toISOString(),
      baseline: baseline.hash,
      ruler: rulerOf(today),
      served,
      changes,
      families: before.samples ? shiftByFamily(pairs, flips, today.setup.rules) : null,
    };
    return { ...migration, path: options.store?.saveMigration(migration) };
  });
}

function problem(text: string): StillgoodError {
  return new StillgoodError("bad-input", `Cannot migrate: ${text}`);
}
