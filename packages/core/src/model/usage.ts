/** What a reply and a single call to a model both record. */
import * as z from "zod";

export const finishSchema = z.enum(["complete", "truncated", "refused", "malformed", "transport"]);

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
