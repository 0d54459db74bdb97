import { StillgoodError } from "../common/errors.ts";
import { groupBy, stringsIn } from "../common/values.ts";
import { plural, quote, quoteList, suggest } from "../common/words.ts";
import type { Message } from "../model/message.ts";
import { plainText } from "../model/text.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { caseResultOf } from "./case-result.ts";
import { repliesOf, type Sample } from "./records.ts";
import type { Samples } from "./samples.ts";

export interface CaseStory {
  id: string;
  /** Null where the replies are the baseline's. */
  run: string | null;
  vars: unknown;
  expected: unknown;
  /** Its history and its scripted turns. */
  conversation?: Message[];
  /** The share of its graded replies that are on the side of the majority. */
  agreement?: number;
  samples: Sample[];
  /** The baseline's replies, where they are shown beside a run's. */
  baseline?: Sample[];
}

/** By its id, or else by a part of its id or of its text. */
export function findCase(suite: Suite, words: string): Case {
  const cases = [...suite.cases, ...suite.skipped];
  const holds = (value: unknown): boolean =>
    stringsIn(value).some((text) => plainText(text, true).includes(plainText(words, true)));
  const ways = [
    ({ id }: Case) => id === words,
    ({ id }: Case) => holds(id),
    ({ vars, history, turns }: Case) => holds([vars, history, turns]),
  ];
  const found = ways.map((matches) => cases.filter(matches)).find((all) => all.length > 0) ?? [];
  if (found.length === 1) return found[0]!;
  const ids = (found.length > 0 ? found : cases).map(({ id }) => id);
  throw new StillgoodError(
    "bad-input",
    found.length > 0
      ? `${plural(found.length, "case")} match ${quote(words)}: ${quoteList(ids)}. Name one.`
      : `No case has ${quote(words)} in its id or its text. ${suggest(words, ids)}`,
  );
}

export async function samplesByCase(
  samples: Samples | undefined,
  ids: Iterable<string>,
): Promise<Map<string, Sample[]>> {
  const found = new Map<string, Sample[]>([...ids].map((id) => [id, []]));
  for await (const sample of samples?.() ?? []) found.get(sample.case)?.push(sample);
  return found;
}

export function storyOf(item: Case, run: string | null, samples: Sample[], baseline?: Sample[]): CaseStory {
  const { id, vars, expected, history, turns } = item;
  const conversation = [...history, ...turns.map((content): Message => ({ role: "user", content }))];
  return {
    id,
    run,
    vars,
    expected,
    conversation: conversation.length > 0 ? conversation : undefined,
    agreement: caseResultOf(samples).agreement,
    samples,
    baseline,
  };
}

/** Samples that a reader could not tell apart, each once. The failures come first, and then the commonest. */
export function distinctSamples(samples: readonly Sample[]): { sample: Sample; times: number }[] {
  const keyOf = (sample: Sample): string =>
    JSON.stringify([
      sample.verdict,
      repliesOf(sample).map(({ output, toolCalls, metadata, error }) => [
        output,
        toolCalls?.map((call) => [call.name, call.arguments]),
        metadata,
        error,
      ]),
    ]);
  return [...groupBy(samples, keyOf).values()]
    .map((same) => ({ sample: same[0]!, times: same.length }))
    .sort(
      (a, b) => Number(a.sample.verdict === "ok") - Number(b.sample.verdict === "ok") || b.times - a.times,
    );
}
