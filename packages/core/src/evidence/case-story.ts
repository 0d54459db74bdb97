import { withFileNames } from "../model/attachments.ts";
import { StillgoodError } from "../common/errors.ts";
import { asText, stringsIn } from "../common/values.ts";
import { clip, plural, quote, quoteList, suggest } from "../common/words.ts";
import type { Message } from "../model/message.ts";
import { plainText } from "../model/text.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { caseResultOf } from "./case-result.ts";
import { repliesOf, type Sample } from "./records.ts";
import type { Samples } from "./samples.ts";

const LONGEST_ASKED = 160;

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
  const { id, vars, expected } = item;
  const conversation = conversationOf(item);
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

export function conversationOf({ history, turns }: Case): Message[] {
  return [...history, ...turns.map((content): Message => ({ role: "user", content }))];
}

/** What a case asks, in one line. A question is shorter than the documents that come with it, so short texts go first. */
export function askedIn(
  item: Case,
  { sentVariables, sharedFiles }: Suite,
  redact: (text: string) => string,
): string {
  const isOwn = (name: string): boolean =>
    (sentVariables?.includes(name) ?? true) && !Object.hasOwn(sharedFiles, item.fileVariables[name] ?? "");
  const values = Object.entries(item.vars).flatMap(([name, value]) =>
    !isOwn(name) ? [] : asText(withFileNames(value)),
  );
  const last = conversationOf(item).findLast(({ role }) => role === "user");
  const texts = [last?.content, ...values.sort((a, b) => a.length - b.length)].filter(Boolean);
  return clip(redact(texts.join(" · ")), LONGEST_ASKED).replace(/\s+/g, " ");
}

/** The same for samples that a reader could not tell apart. */
export function sameReplyKey(sample: Sample): string {
  return JSON.stringify([
    sample.verdict,
    repliesOf(sample).map(({ output, toolCalls, metadata, error }) => [
      output,
      toolCalls?.map((call) => [call.name, call.arguments]),
      metadata,
      error,
    ]),
  ]);
}

type Counted = Pick<Sample, "verdict"> & { times: number };

/** And then the commonest. */
export function failuresFirst(a: Counted, b: Counted): number {
  return Number(a.verdict === "ok") - Number(b.verdict === "ok") || b.times - a.times;
}

export function distinctSamples(samples: readonly Sample[]): (Sample & Counted)[] {
  return [...Map.groupBy(samples, sameReplyKey).values()]
    .map((same) => ({ ...same[0]!, times: same.length }))
    .sort(failuresFirst);
}
