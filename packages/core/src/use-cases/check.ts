import { asAgainst } from "../baseline/against.ts";
import type { Baseline } from "../baseline/format.ts";
import { loneShardProblem, mismatchOf } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { concludeUnsampled } from "../comparison/conclude.ts";
import { gainsByStoppingEarly, sampleAndCompare } from "../comparison/settle.ts";
import { rescoringBlocker } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import { Opponents } from "../grading/opponents.ts";
import { Run } from "../evidence/run.ts";
import { openSource } from "../sampling/source.ts";
import type { Suite } from "../suite/suite.ts";
import { withCommits } from "./compare.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startSampling } from "./start-run.ts";

export interface CheckOptions extends Options {
  /** Never stop early. */
  full?: boolean;
  /** Set to false to make no experiments after a failure. */
  blame?: boolean;
  /** A stored run to count as the first batch. */
  from?: Run;
  /** A reason of the caller's why this baseline cannot be compared with. The check is then inconclusive. */
  blocker?: string;
}

/** Samples until every gate is settled, then compares and gates. */
export function check(suite: Suite, baseline?: Baseline, options: CheckOptions = {}): Promise<Comparison> {
  const { from, store } = options;
  return withSession(suite, options, async (session) => {
    const against = asAgainst(session, baseline);
    const unfit =
      from &&
      (loneShardProblem(from) ?? mismatchOf(from, suite, session.today)?.concat(" Check without --from."));
    if (unfit) throw new StillgoodError("bad-input", `Cannot start from a stored run: ${unfit}`);
    const blocker = options.blocker ?? (against && rescoringBlocker(session, against.evidence));
    const grading = new Grading(session);
    if (blocker || session.routing.blockers.length > 0) return concludeUnsampled(grading, against, blocker);

    grading.opponents = await Opponents.of(suite, against?.evidence);
    const source = await openSource(session, from);
    const sampler = await startSampling(
      grading,
      store,
      source,
      { kind: "check", baseline: baseline?.hash },
      from,
    );
    const full = Boolean(options.full) || !gainsByStoppingEarly(source, against);
    const comparison = await sampleAndCompare(grading, sampler, against, {
      full,
      blame: options.blame ?? true,
    });
    store?.saveCause(comparison);
    // An ordinary check is whole only when it looked bad, so it would drag a trend down.
    if (full && !from) addedToTrends(store, comparison.run, comparison.outcome);
    return withCommits(comparison, store);
  });
}
