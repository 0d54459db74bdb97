import { clip } from "../common/words.ts";
import type { Tool } from "../model/message.ts";
import { withoutReasoning } from "../model/reasoning.ts";
import type { TargetDefinition } from "./definition.ts";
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

/** Adds what every kind of target gets: reasoning set apart, tidy errors, and a price. */
export function withCommonSteps(target: Target, pricing: Pricing, { redactor }: TargetContext): Target {
  // Blanked before it is cut, or half a key would be left.
  const tidy = (error: string): string => clip(withoutKeyFragments(redactor.redact(error)), 1000);
  return {
    ...target,
    async call(request) {
      const reply = { ...withoutReasoning(await target.call(request)) };
      reply.error &&= tidy(reply.error);
      reply.retried &&= reply.retried.map((attempt) => ({ ...attempt, error: tidy(attempt.error) }));
      reply.usage &&= { ...reply.usage, costUsd: await costOf(reply, pricing) };
      reply.earlierUsage &&= {
        ...reply.earlierUsage,
        costUsd: await costOf({ ...reply, usage: reply.earlierUsage }, pricing),
      };
      return reply;
    },
  };
}
