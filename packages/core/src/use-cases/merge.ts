import { shardProblem } from "../changes/shard-problem.ts";
import { inheritFrom } from "../sampling/continuation.ts";
import { Grading } from "../grading/grading.ts";
import { Run } from "../evidence/run.ts";
import { joinedProvenance, mergeError, shardIndexOf } from "../sampling/shards.ts";
import { revisionOf } from "../store/git.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startRun } from "./start-run.ts";

/** Joins shards into one run. */
export function merge(suite: Suite, shards: readonly Run[], options: Options = {}): Promise<Run> {
  const { store } = options;
  return withSession(suite, options, async (session) => {
    const problem = shardProblem(shards, session, store && revisionOf(store.directory).commit);
    if (problem) throw mergeError(problem);
    const ordered = shards.toSorted((a, b) => shardIndexOf(a) - shardIndexOf(b));
    const details = {
      kind: "merge" as const,
      origin: ordered.map(({ id }) => id),
      ...joinedProvenance(ordered),
    };
    const grading = new Grading(session);
    const log = await startRun(
      session,
      store,
      details,
      session.today,
      ordered.map((shard) => inheritFrom(grading, shard)),
    );
    return addedToTrends(store, log.finish({ end: "complete" }));
  });
}
