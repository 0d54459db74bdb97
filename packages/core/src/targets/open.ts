import { isRecord } from "../common/values.ts";
import { clip } from "../common/words.ts";
import type { Tool } from "../model/message.ts";
import type { Reply } from "../model/reply.ts";
import type { TargetDefinition } from "./definition.ts";
import { withoutThinking } from "./finish.ts";
import { costOf, type Pricing, requirePrice } from "./pricing.ts";
import { withoutKeyFragments } from "./secrets.ts";
import type { Target, TargetContext } from "./target.ts";

export async function openTarget(
  definition: TargetDefinition,
  context: TargetContext,
  tools?: Tool[],
): Promise<Target> {
  if (context.needsPrices) await requirePrice(definition);
  return withCommonSteps(await definition.open(context, tools), definition, context);
}

/** Adds what every kind of target gets: secrets blanked, thinking set apart, and a price. */
export function withCommonSteps(target: Target, pricing: Pricing, { redact }: TargetContext): Target {
  return {
    ...target,
    async call(request) {
      const reply = withoutThinking(redacted(await target.call(request), redact));
      if (reply.usage) reply.usage = { ...reply.usage, costUsd: await costOf(reply, pricing) };
      return reply;
    },
  };
}

function redacted(reply: Reply, redact: (text: string) => string): Reply {
  const tidy = (error: string): string => clip(withoutKeyFragments(redact(error)), 1000);
  const clean = { ...reply };
  clean.output = redact(clean.output);
  clean.model &&= redact(clean.model);
  clean.finishReason &&= redact(clean.finishReason);
  clean.fingerprint &&= redact(clean.fingerprint);
  clean.error &&= tidy(clean.error);
  clean.retried &&= clean.retried.map((attempt) => ({ ...attempt, error: tidy(attempt.error) }));
  clean.toolCalls &&= redactedJson(clean.toolCalls, redact) as Reply["toolCalls"];
  clean.metadata &&= redactedJson(clean.metadata, redact);
  return clean;
}

/** By way of JSON, so that checks see the same value now as when the stored reply is rescored. */
function redactedJson(value: unknown, redact: (text: string) => string): unknown {
  return JSON.parse(JSON.stringify(value) ?? "null", (_, part: unknown) => {
    if (typeof part === "string") return redact(part);
    return isRecord(part)
      ? Object.fromEntries(Object.entries(part).map(([key, item]) => [redact(key), item]))
      : part;
  });
}
