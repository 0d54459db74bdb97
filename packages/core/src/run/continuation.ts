/** What a run takes over from the one that it continues. */
import type { Sample } from "./records.ts";
import { Run } from "./run.ts";
import { only, type Samples } from "./samples.ts";
import type { Source } from "./source.ts";

/** What an outage took is drawn or judged again. The earlier run keeps its record of the loss. */
export function inheritedFrom(
  { status, evidence }: Run,
  { target }: Source,
): { kept: Samples; toJudge?: Samples } {
  const { samples } = evidence;
  if (status !== "outage") return { kept: samples };
  const isLost = ({ verdict }: Sample): boolean => verdict === "transport" && !target.remaining;
  const isUnjudged = ({ verdict }: Sample): boolean => verdict === "unjudged";
  return {
    kept: only(samples, (sample) => !isLost(sample) && !isUnjudged(sample)),
    toJudge: only(samples, isUnjudged),
  };
}
