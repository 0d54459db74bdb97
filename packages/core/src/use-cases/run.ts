import { requireResumable } from "../changes/mismatch.ts";
import { Grading } from "../run/grading.ts";
import type { RunHeader } from "../run/records.ts";
import { Run } from "../run/run.ts";
import { casesOfShard, parseShard } from "../run/shards.ts";
import { openSource } from "../run/source.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startSampling } from "./start-run.ts";

export interface RunOptions extends Options {
  /** Such as "2/4". */
  shard?: string;
  /** Continue the store's latest run, if it is unfinished. */
  resume?: boolean;
}

/** Draws `samples` for each case. */
export function run(suite: Suite, options: RunOptions = {}): Promise<Run> {
  const { store } = options;
  return withSession(suite, options, async (session) => {
    const shard = options.shard === undefined ? undefined : parseShard(options.shard);
    const isSameWork = ({ kind, shard: other }: RunHeader): boolean =>
      kind === "run" && other?.index === shard?.index && other?.of === shard?.of;
    const earlier = options.resume ? await store?.latestRun(isSameWork) : undefined;
    if (earlier) requireResumable(earlier, session);
    if (earlier?.status === "complete") return earlier;

    const source = await openSource(session, earlier?.evidence);
    const sampler = await startSampling(new Grading(session), store, source, { kind: "run", shard }, earlier);
    return addedToTrends(store, await sampler.sampleFully(casesOfShard(suite.cases, shard), "sampling"));
  });
}
