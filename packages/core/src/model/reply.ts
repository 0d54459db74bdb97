import * as z from "zod";
import { sum } from "../common/numbers.ts";
import { toolCallSchema } from "./message.ts";

export const usageSchema = z.object({
  /** All input, cached or not. */
  inputTokens: z.number().optional(),
  /** All output, reasoning included. */
  outputTokens: z.number().optional(),
  cachedInputTokens: z.number().optional(),
  cacheWriteTokens: z.number().optional(),
  cacheWrite1hTokens: z.number().optional(),
  costUsd: z.number().optional(),
});
export type Usage = z.output<typeof usageSchema>;

export const replySchema = z.object({
  /** How it ended. Only a complete reply goes on to the checks. */
  finish: z.enum(["complete", "truncated", "refused", "malformed", "transport"]),
  output: z.string(),
  /** A `<think>` block that stood before the output. */
  thinking: z.string().optional(),
  finishReason: z.string().optional(),
  error: z.string().optional(),
  model: z.string().optional(),
  fingerprint: z.string().optional(),
  serviceTier: z.string().optional(),
  usage: usageSchema.optional(),
  toolCalls: z.array(toolCallSchema).optional(),
  metadata: z.unknown().optional(),
  latencyMs: z.number().optional(),
  /** The attempts that failed before this one. */
  retried: z.array(z.object({ error: z.string(), latencyMs: z.number() })).optional(),
});
export type Reply = z.output<typeof replySchema>;
export type Finish = Reply["finish"];

export function failure(error: string): Reply {
  return { finish: "transport", output: "", error };
}

/** What some replies cost, or undefined where one that was answered has no price. */
export function costOfReplies(replies: readonly Reply[]): number | undefined {
  const isTurnedAway = ({ usage, error, finish, output }: Reply): boolean =>
    !usage?.inputTokens && (error !== undefined || (finish === "refused" && output === ""));
  return totalOf(replies.map((reply) => reply.usage?.costUsd ?? (isTurnedAway(reply) ? 0 : undefined)));
}

/** Undefined where any part is unknown. */
export function totalOf(values: (number | undefined)[]): number | undefined {
  return values.includes(undefined) ? undefined : sum(values as number[]);
}
