import { joined } from "../baseline/build.ts";
import { mismatchOf } from "../baseline/refusals.ts";
import { StillgoodError } from "../common/errors.ts";
import { hashOf, unique } from "../common/values.ts";
import { quoteList } from "../common/words.ts";
import type { Run } from "../run/run.ts";
import { readRunFile, readRunHeader } from "../store/run-files.ts";
import { runFilesBelow } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { remembered } from "./run.ts";
import { type Options, type Session, withSession } from "./session.ts";

/** The shards of a suite that are stored below some folders. One that was resumed counts as its continuation. */
export async function findShards(suite: Suite, directories: readonly string[]): Promise<Run[]> {
  const shards: Run[] = [];
  for (const path of directories.flatMap(runFilesBelow)) {
    const header = await readRunHeader(path);
    if (header.shard && header.suite === suite.name && header.tenant === suite.tenant)
      shards.push(await readRunFile(path));
  }
  if (shards.length === 0) throw refusal(`no shard of this suite lies below ${quoteList(directories)}.`);
  const continued = shards.flatMap(({ origin = [] }) => origin);
  return shards.filter(({ id }) => !continued.includes(id));
}

/** Joins shards into one run. Anything but each shard exactly once is an error, never a smaller suite. */
export function merge(suite: Suite, shards: readonly Run[], options: Options = {}): Promise<Run> {
  return withSession(suite, options, async (session) => {
    const problem = shardProblem(shards, session, (await session.revision()).commit);
    if (problem) throw refusal(problem);
    const ordered = shards.toSorted((a, b) => indexOf(a) - indexOf(b));
    const sources = unique(ordered.map(({ evidence }) => evidence.header.source));
    const details = {
      kind: "merge" as const,
      origin: ordered.map(({ id }) => id),
      source: sources.length === 1 ? sources[0] : hashOf(sources),
    };
    const log = await session.startRun(
      details,
      session.today,
      joined(ordered.map(({ evidence }) => evidence.samples)),
    );
    return remembered(session, log.finish({ end: "complete" }));
  });
}

function indexOf({ evidence }: Run): number {
  return evidence.header.shard?.index ?? 0;
}

function shardProblem(
  shards: readonly Run[],
  { suite, today }: Session,
  checkedOut?: string,
): string | undefined {
  const headers = shards.map(({ evidence }) => evidence.header);
  const [of, ...others] = unique(headers.map(({ shard }) => shard?.of));
  if (of === undefined || others.length > 0)
    return "the runs are not all shards of one split. Give every job the same total, as in 2/4.";
  if (unique(headers.map(({ commit }) => commit)).length > 1)
    return "the shards were made at different commits. Run them all again.";
  const made = headers[0]?.commit;
  if (made && checkedOut && made !== checkedOut)
    return `the shards were made at commit ${made.slice(0, 7)}, and this is ${checkedOut.slice(0, 7)}. Run them again.`;
  for (let index = 1; index <= of; index++) {
    const [shard, ...repeats] = shards.filter((one) => indexOf(one) === index);
    if (!shard) return `shard ${index}/${of} is missing. Run it, and put its runs among the others.`;
    if (repeats.length > 0)
      return `shard ${index}/${of} is repeated. Keep one of ${quoteList([shard, ...repeats].map(({ id }) => id))}.`;
    if (shard.status !== "complete") return `shard ${index}/${of} is unfinished: ${shard.why}. Run it again.`;
    const mismatch = mismatchOf(shard, suite, today);
    if (mismatch) return `shard ${index}/${of} does not match the suite: ${mismatch} Run it again.`;
  }
  // The split goes by the order of the cases, which no hash covers.
  const stray = today.cases.find(
    ({ id }) => shards.filter(({ evidence }) => evidence.marks.has(id)).length !== 1,
  );
  return (
    stray && "the shards do not match: they split the cases differently. Run them all from one checkout."
  );
}

function refusal(problem: string): StillgoodError {
  return new StillgoodError("bad-input", `Cannot merge: ${problem}`);
}
