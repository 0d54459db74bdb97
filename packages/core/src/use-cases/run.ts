import { requireResumable } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import { Grading } from "../grading/grading.ts";
import type { RunHeader } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";
import { type Selection, withSelection } from "../session/selection.ts";
import { casesOfShard, parseShard } from "../sampling/shards.ts";
import { openSource } from "../sampling/source.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";
import { addedToTrends, startSampling } from "./start-run.ts";

export interface RunOptions extends Options, Omit<Selection, "among"> {
  /** Only the cases that failed in the store's latest whole run or check. */
  failing?: boolean;
  /** Such as "2/4". */
  shard?: string;
  /** Continue the store's latest run, if it is unfinished. */
  resume?: boolean;
}

/** Draws `samples` for each case. With a selection the run is partial, and enters no history or baseline. */
export async function run(whole: Suite, options: RunOptions = {}): Promise<Run> {
  const { store, cases, family, failing, samples } = options;
  const isPartial = Boolean(failing) || (cases ?? family ?? samples) !== undefined;
  if (isPartial && (options.shard || options.resume))
    throw new StillgoodError(
      "bad-input",
      "A run of chosen cases cannot be sharded or resumed. Leave that out.",
    );
  const suite = isPartial
    ? withSelection(whole, { cases, family, samples, among: failing ? await failingIn(store) : undefined })
    : whole;
  return withSession(suite, options, async (session) => {
    const shard = options.shard === undefined ? undefined : parseShard(options.shard);
    const isSameWork = ({ kind, shard: other }: RunHeader): boolean =>
      kind === "run" && other?.index === shard?.index && other?.of === shard?.of;
    const earlier = options.resume ? await store?.latestRun(isSameWork) : undefined;
    if (earlier) requireResumable(earlier, session);
    if (earlier?.status === "complete") return earlier;

    const source = await openSource(session, earlier);
    const sampler = await startSampling(
      new Grading(session),
      store,
      source,
      { kind: isPartial ? "partial" : "run", shard },
      earlier,
    );
    return addedToTrends(store, await sampler.sampleFully(casesOfShard(suite.cases, shard), "sampling"));
  });
}

async function failingIn(store: Store | undefined): Promise<string[]> {
  const latest = await store?.latestRun();
  if (latest?.failing.length) return latest.failing;
  throw new StillgoodError(
    "bad-input",
    latest
      ? `No case failed in run ${latest.id}. Choose some with --case.`
      : "There is no run to take failing cases from. Run `stillgood check` first.",
  );
}
