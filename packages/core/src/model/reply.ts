import * as z from "zod";
import { sum } from "../common/numbers.ts";
import { mapTexts, mapValues } from "../common/values.ts";
import { type Message, toolCallSchema } from "./message.ts";
import { modelCallSchema } from "./model-call.ts";
import { finishSchema, usageSchema } from "./usage.ts";

export type Usage = z.output<typeof usageSchema>;

const plainReplySchema = z.object({
  /** How it ended. Only a complete reply goes on to the checks. */
  finish: finishSchema,
  output: z.string(),
  /** The model's reasoning, where it came mixed with the output, as in `<think>` tags or in blocks of content. */
  thinking: z.string().optional(),
  finishReason: z.string().optional(),
  error: z.string().optional(),
  /** Set where the error only says that a provider was too busy, which is no sign of a worse feature. */
  isBusy: z.boolean().optional(),
  model: z.string().optional(),
  fingerprint: z.string().optional(),
  serviceTier: z.string().optional(),
  usage: usageSchema.optional(),
  toolCalls: z.array(toolCallSchema).optional(),
  /** The step in which each of `toolCalls` was made. Calls of one step did not wait for each other: see `stepsOf`. */
  toolSteps: z.array(z.number()).optional(),
  metadata: z.unknown().optional(),
  /** Set where version 0.2 would have doubled its text, graded its blocks as JSON, or lost a part of it. See `evidence/earlier-reader.ts`. */
  misreading: z.enum(["doubled", "blocks", "lost"]).optional(),
  /** Set where version 0.2 would have counted its tokens otherwise. */
  earlierUsage: usageSchema.optional(),
  /** Where stillgood itself asked a provider: a hash of the request. Equal hashes mean the same request. */
  requestHash: z.string().optional(),
  latencyMs: z.number().optional(),
  /** The attempts that failed before this one. `isOwn` marks an error of the user's app, which a retry must not hide. */
  retried: z
    .array(z.object({ error: z.string(), latencyMs: z.number(), isOwn: z.boolean().optional() }))
    .optional(),
});

const FROM_THE_WIRE = {
  finish: true,
  finishReason: true,
  error: true,
  isBusy: true,
  toolCalls: true,
  toolSteps: true,
} as const;

export const replySchema = plainReplySchema.extend({
  /** The calls to models that an observed app made for it, in order. Missing where the app was not observed. */
  modelCalls: z.array(modelCallSchema).optional(),
  /** Set where those calls changed its ending or its tool calls: these fields as the app itself gave them. */
  asReturned: plainReplySchema.pick(FROM_THE_WIRE).optional(),
  /** Set where that change was undone: see `asReturned`. */
  isAsReturned: z.boolean().optional(),
});
export type Reply = z.output<typeof replySchema> & {
  /** Where it calls tools: the message to hand back, with the API's own ids. It is never stored. */
  message?: Message;
};
export type Finish = Reply["finish"];

/** The reply as it would be had the app not been observed, for comparing it with a baseline that was not. */
export function asReturned(reply: Reply): Reply {
  if (!reply.asReturned) return reply;
  const cleared = mapValues(FROM_THE_WIRE, () => undefined);
  return { ...reply, ...cleared, ...reply.asReturned, asReturned: undefined, isAsReturned: true };
}

const BUSY_STATUSES = [429, 503, 529];
/** How SDKs and apps word those, for where an app passes on nothing but the message. */
const SAYS_BUSY =
  /(^|\b(http|status|code|\w*error|returned|with|got)\W{1,4})(429|503|529)\b|\brate[ _-]limit|RateLimit(Error|Exce)|too many requests|service unavailable|\boverloaded|ThrottlingException|resource.?exhausted/i;

export function failure(error: string, status?: number): Reply {
  const isBusy = BUSY_STATUSES.includes(status ?? 0) || SAYS_BUSY.test(error);
  return { finish: "transport", output: "", error, isBusy: isBusy || undefined };
}

/** The step of each tool call. Where none are recorded, an app has listed its calls in the order that it made them. */
export function stepsOf({ toolCalls = [], toolSteps }: Reply): number[] {
  // Calls that stillgood answered came in one reply, so they were made at once.
  return toolCalls.map(({ result }, at) => toolSteps?.[at] ?? (result === undefined ? at + 1 : 1));
}

/** The `toolSteps` of the calls in one message of a model. */
export function inOneStep(calls: readonly unknown[] = []): number[] | undefined {
  return calls.length > 1 ? calls.map(() => 1) : undefined;
}

/** The tool calls of several replies in a row, with their steps counted on from one reply to the next. */
export function callsOfAll(replies: readonly Reply[]): Pick<Reply, "toolCalls" | "toolSteps"> {
  const toolCalls = replies.flatMap((reply) => reply.toolCalls ?? []);
  const toolSteps: number[] = [];
  for (const steps of replies.map(stepsOf)) {
    const offset = Math.max(0, ...toolSteps) + 1 - Math.min(...steps);
    toolSteps.push(...steps.map((step) => step + offset));
  }
  return toolCalls.length > 0 ? { toolCalls, toolSteps } : {};
}

export function isEmptyReply({ output, toolCalls, metadata }: Reply): boolean {
  return output.trim() === "" && !toolCalls && metadata === undefined;
}

/** The error that counts against the target in a reply, even where a retry then got through. */
export function errorOf({ finish, error = "", isBusy, retried }: Reply): string | undefined {
  return finish === "transport" && !isBusy ? error : retried?.find(({ isOwn }) => isOwn)?.error;
}

/** What some replies cost, or undefined where one that was answered has no price. */
export function costOfReplies(replies: readonly Reply[]): number | undefined {
  const isTurnedAway = ({ usage, error, finish, output }: Reply): boolean =>
    !usage?.inputTokens && (error !== undefined || (finish === "refused" && output === ""));
  const isFree = (reply: Reply): boolean =>
    isTurnedAway(reply) || (!reply.usage && reply.modelCalls?.length === 0);
  return totalOf(replies.map((reply) => reply.usage?.costUsd ?? (isFree(reply) ? 0 : undefined)));
}

/** Undefined where any part is unknown. */
export function totalOf(values: (number | undefined)[]): number | undefined {
  return values.includes(undefined) ? undefined : sum(values as number[]);
}

/** A copy with each text that checks can see passed through `change`, always in the same order. */
export function mapGradedTexts(reply: Reply, change: (text: string) => string): Reply {
  return {
    ...reply,
    output: change(reply.output),
    toolCalls: reply.toolCalls?.map((call) => ({
      ...call,
      arguments: mapTexts(call.arguments, change),
      ...("result" in call && { result: mapTexts(call.result, change) }),
    })),
    metadata: mapTexts(reply.metadata, change),
  };
}
