/** A reply from before and after, for the cases that moved most. */
import { mean } from "../common/numbers.ts";
import { clip } from "../common/words.ts";
import { callText } from "../model/message.ts";
import { isContent } from "../model/verdict.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { withAllCalls } from "../conversation/conversation.ts";
import type { Sample } from "../evidence/records.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Comparison, Departure, Example } from "./comparison.ts";
import type { MovedCase } from "../gate/moved-cases.ts";

const MOST_EXAMPLES = 10;
const LONGEST_EXAMPLE = 2000;

/** For each side, the reply that best shows the way the case moved. */
export async function examplesOf(
  moved: readonly MovedCase[],
  [before, now]: readonly Evidence[],
): Promise<Comparison["examples"]> {
  const cases = new Map(moved.slice(0, MOST_EXAMPLES).map((one) => [one.id, one]));
  const pick = async (samples: Samples | undefined, sign: number): Promise<Map<string, Example>> => {
    const picked = new Map<string, Example & { rank: number }>();
    let best = 0;
    for await (const sample of samples?.() ?? []) {
      const one = cases.get(sample.case);
      if (!one) continue;
      const quality = qualityOf(sample, one);
      const rank = one.change > 0 === sign > 0 ? quality : 1 - quality;
      if (!(rank > (picked.get(one.id)?.rank ?? -1))) continue;
      picked.set(one.id, { ...exampleOf(sample, one), rank });
      if (rank === 1 && ++best === cases.size) break;
    }
    return new Map([...picked].map(([id, { rank: _rank, ...example }]) => [id, example]));
  };
  const [then, today] = [await pick(before?.samples, -1), await pick(now?.samples, 1)];
  return [...cases.keys()].map((id) => ({
    id,
    before: then.get(id),
    now: today.get(id),
    departure: departureOf(then.get(id), today.get(id)),
  }));
}

/** From 0 to 1, in the respect in which the case moved. */
function qualityOf(sample: Sample, { check, now }: MovedCase): number {
  if (now.lost) return Number(isContent(sample));
  if (check === undefined) return sample.verdict === "ok" ? 1 : isContent(sample) ? 0 : 0.5;
  const result = sample.checks?.find(({ id }) => id === check);
  return result?.scores ? mean(result.scores) : (result?.preference?.score ?? (result ? 0.5 : NaN));
}

function exampleOf({ verdict, reason, reply, earlier, checks }: Sample, { check }: MovedCase): Example {
  const { toolCalls = [] } = withAllCalls(reply, earlier);
  const graded = checks?.find(({ id }) => id === check);
  return {
    verdict,
    score: graded?.scores && mean(graded.scores),
    reason: graded?.reason ?? reason,
    output: clip(
      [...toolCalls.map((call) => clip(callText(call), 300)), reply.output].filter(Boolean).join("\n"),
      LONGEST_EXAMPLE,
    ),
    steps: toolCalls.length > 0 ? toolCalls.map((call) => clip(callText(call), 300)) : undefined,
  };
}

/** The first step with another tool; or where the tools are the same, the first with other arguments. */
export function departureOf(
  before?: Pick<Example, "steps">,
  now?: Pick<Example, "steps">,
): Departure | undefined {
  if (!before || !now) return undefined;
  const [was = [], is = []] = [before.steps, now.steps];
  const positions = [...(was.length > is.length ? was : is).keys()];
  const nameOf = (step?: string): string | undefined => step?.split("(")[0];
  const at =
    positions.find((index) => nameOf(was[index]) !== nameOf(is[index])) ??
    positions.find((index) => was[index] !== is[index]);
  return at === undefined ? undefined : { step: at + 1, before: was[at], now: is[at] };
}
