import { Run } from "../evidence/run.ts";
import { blockersOf, type Session } from "../session/session.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import { buildBaseline } from "./build.ts";
import type { Baseline } from "./format.ts";
import { independent, medianRun } from "./median.ts";
import { evidenceProblem, stopPromotionIf, undecidedProblem } from "./promotion-rules.ts";

export interface Approval {
  note?: string;
  previous?: Baseline;
  /** The hashes of other baselines that the new one supersedes. */
  ancestors: readonly string[];
}

/** The baseline that these runs make for the cases in `today`, or an error that says why they make none. */
export function approve(
  session: Session,
  today: Snapshot,
  given: readonly Run[],
  { note, previous, ancestors }: Approval,
): Baseline {
  const { suite } = session;
  const runs = independent(given);
  for (const run of runs) stopPromotionIf(blockersOf(session, run.evidence)[0]);
  const ids = today.cases.map(({ id }) => id);
  for (const run of runs) stopPromotionIf(evidenceProblem(run, suite, ids));
  const median = medianRun(runs, ids);
  stopPromotionIf(undecidedProblem(median, suite, ids));
  const replaces = [...(previous ? [previous.hash] : []), ...ancestors, ...(previous?.replaces ?? [])];
  return buildBaseline({
    suite,
    today,
    runs,
    median,
    promotedAt: session.now().toISOString(),
    note,
    replaces,
  });
}
