import { clip } from "../common/words.ts";
import type { Tool } from "../model/message.ts";
import { withoutReasoning } from "../model/reasoning.ts";
import type { TargetDefinition } from "./definition.ts";
import { costOf, type Pricing, requirePrice } from "./pricing.ts";
import { withoutKeyFragments } from "./secrets.ts";
import type { Target, TargetContext } from "./target.ts";
import type { ModelCall } from "../model/model-call.ts";
import type { Usage } from "../model/reply.ts";
import { totalUsage } from "./usage.ts";

export async function openTarget(
  definition: TargetDefinition,
  context: TargetContext,
  tools?: Tool[],
): Promise<Target> {
  if (context.needsPrices) await requirePrice(definition);
  const target = withCommonSteps(await definition.open(context, tools), definition, context);
  return {
    ...target,
    async call(request) {
      const reply = await target.call(request);
      if (!definition.readRecording) context.onPaid?.(reply);
      return reply;
    },
  };
}

/** A call that was turned away, or that never reached a model, is free. */
function billedUsage({ usage, status, finish }: ModelCall): Usage | undefined {
  const isFree = status === undefined ? finish === "transport" : status >= 300 || finish === "transport";
  return usage ?? (isFree ? { inputTokens: 0, outputTokens: 0, costUsd: 0 } : undefined);
}

/** Adds what every kind of target gets: reasoning set apart, tidy errors, and a price. */
export function withCommonSteps(target: Target, pricing: Pricing, { redactor }: TargetContext): Target {
  // Blanked before it is cut, or half a key would be left.
  const tidy = (error: string): string => clip(withoutKeyFragments(redactor.redact(error)), 1000);
  return {
    ...target,
    async call(request) {
      const reply = { ...withoutReasoning(await target.call(request)) };
      reply.error &&= tidy(reply.error);
      if (reply.asReturned) reply.asReturned.error &&= tidy(reply.asReturned.error);
      reply.retried &&= reply.retried.map((attempt) => ({ ...attempt, error: tidy(attempt.error) }));
      reply.usage &&= { ...reply.usage, costUsd: await costOf(reply, pricing) };
      for (const call of reply.modelCalls ?? []) {
        call.error &&= tidy(call.error);
        const priceList = call.api === "bedrock" ? { providerId: "aws" } : pricing.priceList;
        call.usage &&= {
          ...call.usage,
          costUsd: await costOf(call, { ...pricing, priceList, model: call.settings.model }),
        };
      }
      if (reply.modelCalls?.length) reply.usage ??= totalUsage(reply.modelCalls.map(billedUsage));
      reply.earlierUsage &&= {
        ...reply.earlierUsage,
        costUsd: await costOf({ ...reply, usage: reply.earlierUsage }, pricing),
      };
      return reply;
    },
  };
}
