import { type Baseline, evidenceOf } from "../baseline/format.ts";
import { foreignTo } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import { Grading } from "../grading/grading.ts";
import { matchedTo } from "../evidence/matching.ts";
import { provenanceOf } from "../evidence/records.ts";
import { regrade, rescoredSnapshot } from "../grading/rescoring.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { Run } from "../evidence/run.ts";
import { sameInputs } from "../grading/staleness.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";
import { startRun } from "./start-run.ts";

/** Judges a run's or a baseline's replies again, into a new run that points to its origin. */
export function rescore(suite: Suite, source: Run | Baseline, options: Options = {}): Promise<Run> {
  return withSession(suite, options, async (session) => {
    const isRun = source instanceof Run;
    const foreign = foreignTo(suite, isRun ? source.header : source);
    if (foreign) throw new StillgoodError("bad-input", `Cannot rescore: it ${foreign}.`);
    const side = matchedTo<Evidence>(session.today, isRun ? source.evidence : evidenceOf(source));
    if (!side.samples)
      throw new StillgoodError("bad-input", "The baseline has no stored replies. Name a run to rescore.");

    const grading = new Grading(session);
    await grading.connect();
    const { commit, dirty, tree } = isRun ? source.header : source;
    const from = isRun
      ? { origin: [source.id], ...provenanceOf(source.header), shard: source.header.shard }
      : { origin: source.runs, source: source.hash };
    const details = {
      kind: isRun && source.header.kind === "partial" ? ("partial" as const) : ("rescore" as const),
      commit,
      dirty,
      tree,
      ...from,
    };
    const log = await startRun(session, options.store, details, rescoredSnapshot(session, side));
    await regrade(grading, side, sameInputs(suite, side), {
      asksAgain: true,
      take: (sample) => log.add(sample),
    });
    return log.finish(isRun ? { end: source.status, why: source.why } : { end: "complete" });
  });
}
