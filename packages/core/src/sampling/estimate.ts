/** What a check and an accept are likely to cost, before any call is made. */
import { rounded, sum } from "../common/numbers.ts";
import { asText, valueAt } from "../common/values.ts";
import { callsPerSample, messagesFor } from "../conversation/conversation.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { judgeRepliesOf, repliesOf } from "../evidence/records.ts";
import { costOfReplies, totalOf } from "../model/reply.ts";
import type { Suite } from "../suite/suite.ts";
import { costOf } from "../targets/pricing.ts";

export interface Estimate {
  /** For a check that passes, after an edit that reaches every case. */
  checkUsd: number;
  acceptUsd: number;
  /** `samples` is what stored samples cost. `prompts` is the price of the prompts' length, and leaves out judges. */
  basis: "samples" | "prompts";
}

/** As docs/benchmarks.md measures it for a harmless edit. */
const SAMPLES_IN_A_CHECK = 2;
const CHARACTERS_IN_A_TOKEN = 4;
export const ASSUMED_REPLY_TOKENS = 200;

/** Undefined where no price is known. `stored` is a baseline or a run, and `runs` is how many an accept makes. */
export async function estimateOf(
  suite: Suite,
  stored: Evidence | undefined,
  runs: number,
): Promise<Estimate | undefined> {
  if (suite.target.readRecording) return undefined;
  const isSameModel = stored?.config.target.model === suite.target.identity.model;
  const measured = stored && isSameModel ? await meanCostIn(stored) : undefined;
  const round = measured === undefined ? await roundByLength(suite) : measured * suite.cases.length;
  if (round === undefined) return undefined;
  return {
    checkUsd: rounded(round * Math.min(SAMPLES_IN_A_CHECK, suite.samples)),
    acceptUsd: rounded(round * runs * suite.samples),
    basis: measured === undefined ? "prompts" : "samples",
  };
}

/** Only the replies show what the judges cost. */
async function meanCostIn({ samples, results }: Evidence): Promise<number | undefined> {
  const costs = samples ? [] : [...results.values()].flat().map(({ costUsd }) => costUsd);
  for await (const sample of samples?.() ?? [])
    costs.push(costOfReplies([...repliesOf(sample), ...judgeRepliesOf(sample)]));
  const known = costs.filter((cost) => cost !== undefined);
  return sum(known) > 0 ? sum(known) / known.length : undefined;
}

/** The cost of one sample of every case. Only a provider's prompts are known beforehand. */
async function roundByLength({ cases, prompt, tools, target }: Suite): Promise<number | undefined> {
  if (target.model === undefined || target.makesPrompt) return undefined;
  const outputTokens = Math.min(
    ASSUMED_REPLY_TOKENS,
    Number(valueAt(target.params, "maxTokens") ?? Infinity),
  );
  const costs: (number | undefined)[] = [];
  for (const item of cases) {
    const texts = [asText(tools ?? ""), ...messagesFor(item, prompt).map(({ content }) => content)];
    const inputTokens = Math.ceil(texts.join("").length / CHARACTERS_IN_A_TOKEN);
    const cost = await costOf({ usage: { inputTokens, outputTokens } }, target);
    costs.push(cost && cost * callsPerSample(item, prompt));
  }
  return totalOf(costs);
}
