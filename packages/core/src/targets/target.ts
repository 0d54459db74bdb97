/** The contract between sampling and whatever answers: a provider, the user's app, or a recording. */
import * as z from "zod";

export const messageSchema = z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() });
export type Message = z.output<typeof messageSchema>;

export interface Tool {
  name: string;
  description?: string;
  parameters: Record<string, unknown>;
  strict?: boolean;
}

export interface Request {
  id: string;
  vars: Readonly<Record<string, unknown>>;
  messages: Message[];
  /** A shape for the reply, asked for only where the model supports it. */
  preferredSchema?: Record<string, unknown>;
}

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
  toolCalls: z.array(z.object({ name: z.string(), arguments: z.unknown().optional() })).optional(),
  metadata: z.unknown().optional(),
  latencyMs: z.number().optional(),
  /** The attempts that failed before this one. */
  retried: z.array(z.object({ error: z.string(), latencyMs: z.number() })).optional(),
});
export type Reply = z.output<typeof replySchema>;
export type Finish = Reply["finish"];
export type ToolCall = NonNullable<Reply["toolCalls"]>[number];

export interface Target {
  /** Failures are replies. It throws only when no later call can succeed either. */
  call(request: Request): Promise<Reply>;
  /** How many calls it can be given at once. */
  concurrency: number;
  /** Only for a recording, which can run out. */
  recording?: { remaining(id: string): number };
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface TargetContext {
  directory: string;
  env: Environment;
  /** What the user's modules and commands get. */
  childEnv: Environment;
  /** Takes each line that the user's code prints. */
  log: (line: string) => void;
  redact: (text: string) => string;
  /** Aborted when the work ends, however it ends: the target then lets go of all that it holds. */
  signal: AbortSignal;
  concurrency?: number;
}

/** What a target function is given. It never sees `expected`. */
export interface TargetInput {
  id: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- users know their own variables; `unknown` would force casts on them
  vars: Readonly<Record<string, any>>;
  messages: Message[];
  signal: AbortSignal;
}

export interface TargetOutput {
  output: unknown;
  finishReason?: string | null;
  model?: string;
  usage?: Usage;
  toolCalls?: ToolCall[];
  metadata?: unknown;
}

export type TargetFunction = (input: TargetInput) => string | TargetOutput | Promise<string | TargetOutput>;

export const DEFAULT_TIMEOUT_SECONDS = 120;
export const MAX_REPLY_BYTES = 16 * 2 ** 20;
export const REPLY_TOO_LARGE = "the reply is over the limit of 16 MiB";

export function failure(error: string): Reply {
  return { finish: "transport", output: "", error };
}

export function timedOut(seconds: number): string {
  return `no complete reply within ${seconds} s (the target's timeout)`;
}

/** The target has stopped answering altogether. */
export class Outage extends Error {}
