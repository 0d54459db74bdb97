import { asAgainst } from "../baseline/against.ts";
import type { Baseline } from "../baseline/format.ts";
import { loneShardProblem, requireSameSuite } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { conclude, isUnexplained } from "../comparison/conclude.ts";
import { align } from "../run/alignment.ts";
import { Grading } from "../run/grading.ts";
import { matchedTo } from "../run/matching.ts";
import { Run } from "../run/run.ts";
import { commitsSince } from "../store/git.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";

/** Gates a stored run against a baseline, or against another run. It draws no samples. */
export function compare(
  suite: Suite,
  run: Run,
  other?: Baseline | Run,
  options: Options = {},
): Promise<Comparison> {
  return withSession(suite, options, async (session) => {
    requireSameSuite(suite, run);
    const unfit = loneShardProblem(run);
    if (unfit) throw new StillgoodError("bad-input", `Cannot compare: ${unfit}`);

    const against = asAgainst(session, other);
    const grading = new Grading(session);
    const candidate = await align(grading, matchedTo(session.today, run.evidence));
    const baseline = against && (await align(grading, against.evidence, candidate.evidence.served));
    return withCommits(
      await conclude(grading, { run, candidate, against, baseline, full: false }),
      options.store,
    );
  });
}

/** Lists the commits since the baseline, where nothing else explains the outcome. */
export async function withCommits(comparison: Comparison, store: Store | undefined): Promise<Comparison> {
  const since = comparison.against?.commit;
  return store && since && isUnexplained(comparison)
    ? { ...comparison, commits: await commitsSince(store.directory, since) }
    : comparison;
}
