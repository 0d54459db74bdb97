import { unique } from "../common/values.ts";
import { quoteList } from "../common/words.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { shardIndexOf } from "../sampling/shards.ts";
import { mismatchOf } from "./mismatch.ts";

/** Anything but each shard exactly once is an error, never a smaller suite. */
export function shardProblem(
  shards: readonly Run[],
  session: Session,
  checkedOut?: string,
): string | undefined {
  const headers = shards.map(({ header }) => header);
  const [of, ...others] = unique(headers.map(({ shard }) => shard?.of));
  if (of === undefined || others.length > 0)
    return "the runs are not all shards of one split. Give every job the same total, as in 2/4.";
  if (unique(headers.map(({ commit }) => commit)).length > 1)
    return "the shards were made at different commits. Run them all again.";
  const made = headers[0]?.commit;
  if (made && checkedOut && made !== checkedOut)
    return `the shards were made at commit ${made.slice(0, 7)}, and this is ${checkedOut.slice(0, 7)}. Run them again.`;
  for (let index = 1; index <= of; index++) {
    const [shard, ...repeats] = shards.filter((one) => shardIndexOf(one) === index);
    if (!shard) return `shard ${index}/${of} is missing. Run it, and put its runs among the others.`;
    if (repeats.length > 0)
      return `shard ${index}/${of} is repeated. Keep one of ${quoteList([shard, ...repeats].map(({ id }) => id))}.`;
    if (shard.status !== "complete") return `shard ${index}/${of} is unfinished: ${shard.why}. Run it again.`;
    const mismatch = mismatchOf(shard, session);
    if (mismatch) return `shard ${index}/${of} does not match the suite: ${mismatch} Run it again.`;
  }
  // The split goes by the order of the cases, which no hash covers.
  const stray = session.today.cases.find(
    ({ id }) => shards.filter(({ evidence }) => evidence.results.has(id)).length !== 1,
  );
  return (
    stray && "the shards do not match: they split the cases differently. Run them all from one checkout."
  );
}
