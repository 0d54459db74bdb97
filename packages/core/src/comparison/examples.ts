/** A reply from before and after, for the cases that moved most. */
import { clip } from "../common/words.ts";
import type { Sample } from "../run/records.ts";
import type { Samples } from "../run/samples.ts";
import type { Comparison, Example } from "./comparison.ts";
import type { MovedCase } from "./movement.ts";

const MOST_EXAMPLES = 10;
const LONGEST_EXAMPLE = 2000;

/** For each side, the first reply that shows the way the case moved. */
export async function examplesOf(
  moved: readonly MovedCase[],
  before: Samples | undefined,
  now: Samples | undefined,
): Promise<Comparison["examples"]> {
  const cases = new Map(moved.slice(0, MOST_EXAMPLES).map((one) => [one.id, one]));
  if (cases.size === 0) return [];
  const pick = async (
    samples: Samples | undefined,
    isBetterSide: (one: MovedCase) => boolean,
  ): Promise<Map<string, Example>> => {
    const picked = new Map<string, Example>();
    const telling = new Set<string>();
    for await (const sample of samples?.() ?? []) {
      const one = cases.get(sample.case);
      if (!one || telling.has(one.id)) continue;
      if ((sample.verdict === "ok") === isBetterSide(one)) telling.add(one.id);
      if (telling.has(one.id) || !picked.has(one.id)) picked.set(one.id, exampleOf(sample));
      if (telling.size === cases.size) break;
    }
    return picked;
  };
  const [then, today] = [
    await pick(before, ({ change }) => change <= 0),
    await pick(now, ({ change }) => change > 0),
  ];
  return [...cases.keys()].map((id) => ({ id, before: then.get(id), now: today.get(id) }));
}

function exampleOf({ verdict, reason, reply }: Sample): Example {
  const calls = reply.toolCalls?.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`) ?? [];
  return {
    verdict,
    reason,
    output: clip([reply.output, ...calls].filter(Boolean).join("\n"), LONGEST_EXAMPLE),
  };
}
