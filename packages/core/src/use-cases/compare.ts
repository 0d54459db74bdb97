import { referenceOf, sessionAgainst } from "../baseline/reference.ts";
import type { Baseline } from "../baseline/format.ts";
import { changeOf, type FileChange } from "../changes/change.ts";
import { loneShardProblem, requireSameSuite } from "../changes/mismatch.ts";
import { hasApp } from "../changes/relevance.ts";
import { StillgoodError } from "../common/errors.ts";
import { relativePath } from "../common/files.ts";
import { type Comparison, withCause } from "../comparison/comparison.ts";
import { conclude } from "../comparison/conclude.ts";
import { findCause } from "../experiments/blame.ts";
import { align } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import { matchedTo } from "../evidence/matching.ts";
import { Opponents } from "../grading/opponents.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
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
    const comparison = await compareStored(session, run, other);
    const baseline = other instanceof Run ? undefined : other;
    const hasCause = comparison.outcome === "fail" && baseline;
    return withChangedFiles(
      hasCause ? withCause(comparison, options.store?.loadCause(comparison)) : comparison,
      changeBehind(session, comparison, baseline, options),
    );
  });
}

/** Gates a stored run, and where it fails, makes the experiments that `check` makes. */
export function blame(
  suite: Suite,
  run: Run,
  baseline: Baseline,
  options: Options = {},
): Promise<Comparison> {
  return withSession(suite, options, async (session) => {
    const grading = new Grading(sessionAgainst(session, baseline));
    const verdict = await compareStored(session, run, baseline, grading);
    const change = changeBehind(session, verdict, baseline, options);
    session.remembers = baseline.remembers;
    const comparison = withCause(verdict, await findCause(grading, verdict, change, true));
    // What was found while the drop still showed is worth more than finding nothing now.
    const earlier = comparison.cause?.kind === "unknown" ? options.store?.loadCause(comparison) : undefined;
    if (earlier && earlier.kind !== "unknown") {
      session.context.log(
        `The cause was not found again (${comparison.cause?.why}). The earlier finding stands.`,
      );
      return withChangedFiles(withCause(comparison, earlier), change);
    }
    options.store?.saveCause(comparison);
    return withChangedFiles(comparison, change);
  });
}

export async function compareStored(
  session: Session,
  run: Run,
  other: Baseline | Run | undefined,
  grading = new Grading(sessionAgainst(session, other)),
): Promise<Comparison> {
  requireSameSuite(session.suite, run);
  const unfit = loneShardProblem(run);
  if (unfit) throw new StillgoodError("bad-input", `Cannot compare: ${unfit}`);

  const reference = referenceOf(session, other);
  grading.opponents = await Opponents.of(session.suite, reference?.evidence);
  // Its cases were proved unchanged from one baseline, and from no other.
  const unchanged = reference?.hash === run.header.baseline ? run.evidence.unchanged : undefined;
  const after = await align(grading, matchedTo(session.today, { ...run.evidence, unchanged }), {
    isCandidate: true,
  });
  const before = reference && (await align(grading, reference.evidence, { servedToday: after.served }));
  return conclude(grading, { run, reference, before, after });
}

/** Git is asked only where there is something to explain, since that may take a fetch. */
export function changeBehind(
  session: Session,
  { outcome, sent }: Comparison,
  baseline: Baseline | undefined,
  { store, since }: Options & { since?: string },
): FileChange | undefined {
  const { repository, suite } = session;
  if ((outcome === "pass" && !sent) || !baseline || !store || !repository || !(hasApp(suite) || since))
    return undefined;
  const path = relativePath(repository.root, store.baselinePath);
  return changeOf(session, { since, baseline: { ...baseline, path } });
}

export function withChangedFiles(comparison: Comparison, change: FileChange | undefined): Comparison {
  const changedFiles = change?.appFiles
    .filter(({ isBystander }) => !isBystander)
    .toSorted((a, b) => Number(b.isLoaded) - Number(a.isLoaded))
    .map(({ path }) => path);
  return { ...comparison, changedFiles };
}
