import { referenceOf, sessionAgainst } from "../baseline/reference.ts";
import type { Baseline } from "../baseline/format.ts";
import { loneShardProblem, mismatchOf, observingMismatch, reusedRunProblem } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import { type Comparison, withCause } from "../comparison/comparison.ts";
import { conclude, concludeUnsampled } from "../comparison/conclude.ts";
import { sampleCheck } from "../comparison/check-sampling.ts";
import { findCause } from "../experiments/blame.ts";
import { rescoringBlocker } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import { Opponents } from "../grading/opponents.ts";
import { Run } from "../evidence/run.ts";
import { openSource } from "../sampling/source.ts";
import type { Suite } from "../suite/suite.ts";
import { changeBehind, withChangedFiles } from "./compare.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startSampling } from "./start-run.ts";
import { savingsOf, takenCause } from "./reuse.ts";

export interface CheckOptions extends Options {
  /** Never stop early. */
  full?: boolean;
  /** Set to false to make no experiments after a failure. */
  blame?: boolean;
  /** A stored run to count as the first batch. */
  from?: Run;
  /** The commit that the change starts from, such as a merge base. Default: the tree that the baseline was approved on. */
  since?: string;
  /** Asks only what a change did, as on a pull request: cases that provably do what they did before are not sampled. */
  reuse?: boolean;
  /** A reason of the caller's why this baseline cannot be compared with. The check is then inconclusive. */
  blocker?: string;
}

/** Samples until every gate is settled, then compares and gates. */
export function check(suite: Suite, baseline?: Baseline, options: CheckOptions = {}): Promise<Comparison> {
  const { from, store } = options;
  return withSession(suite, options, async (opened) => {
    const session = sessionAgainst(opened, baseline);
    const reference = referenceOf(session, baseline);
    session.remembers = baseline?.remembers;
    const unfit =
      from &&
      (loneShardProblem(from) ??
        reusedRunProblem(from) ??
        (mismatchOf(from, session) ?? observingMismatch(from, session.gradesAsReturned))?.concat(
          " Check without --from.",
        ));
    if (unfit) throw new StillgoodError("bad-input", `Cannot start from a stored run: ${unfit}`);
    const blocker = options.blocker ?? (reference && rescoringBlocker(session, reference.evidence));
    const grading = new Grading(session);
    if (blocker || session.routing.blockers.length > 0) return concludeUnsampled(grading, reference, blocker);

    grading.opponents = await Opponents.of(suite, reference?.evidence);
    const source = await openSource(session, from);
    const savings =
      options.reuse && reference?.hash && !from
        ? await savingsOf(grading, reference, store, Boolean(options.full))
        : undefined;
    const { run: earlier, samples, regraded } = savings?.taken ?? {};
    const sampler = await startSampling(
      grading,
      store,
      source,
      {
        kind: "check",
        baseline: baseline?.hash,
        reuse: savings?.reuse,
        ...(earlier && { source: earlier.header.source, origin: [earlier.id] }),
      },
      from,
      samples,
    );
    // Stopping early saves nothing on a replay, and without a baseline the run itself is the result.
    const full = Boolean(options.full) || !reference || source.provenance?.replay !== undefined;
    const sampled = await sampleCheck(grading, sampler, reference, full);
    const verdict = await conclude(grading, { ...sampled, after: { ...sampled.after, regraded } });
    const change = changeBehind(session, verdict, baseline, options);
    const seeksCause = (options.blame ?? true) && !sampler.halt;
    const comparison = seeksCause
      ? withCause(
          verdict,
          takenCause(session, store, verdict, earlier) ??
            (await findCause(grading, verdict, change, (from ?? earlier) !== undefined)),
        )
      : verdict;
    store?.saveCause(comparison);
    if (savings) store?.noteVerdict(comparison);
    // An ordinary check is whole only when it looked bad, so it would drag a trend down.
    if (full && !from) addedToTrends(store, comparison.run, comparison.outcome);
    return withChangedFiles(comparison, change);
  });
}
