import * as z from "zod";
import {
  asText,
  hasSpelling,
  isRecord,
  isTooDeep,
  MAX_DEPTH,
  plainValue,
  tryJson,
  valueAt,
} from "../common/values.ts";
import { toolCallsOf } from "../model/message.ts";
import { failure, type Reply, type Usage } from "../model/reply.ts";
import { ending } from "./finish.ts";
import { MAX_REPLY_BYTES, REPLY_TOO_LARGE } from "./target.ts";

const tokens = z.number().nonnegative().nullish();
const cachedTokens = z.object({ cached_tokens: tokens }).nullish();

// Apps often pass on what their provider gave them, so the providers' spellings are read too.
const appUsage = z
  .object({
    inputTokens: tokens,
    input_tokens: tokens,
    prompt_tokens: tokens,
    outputTokens: tokens,
    output_tokens: tokens,
    completion_tokens: tokens,
    cachedInputTokens: tokens,
    cacheWriteTokens: tokens,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    prompt_tokens_details: cachedTokens,
    input_tokens_details: cachedTokens,
    costUsd: tokens,
  })
  .transform((usage): Usage => {
    // Anthropic counts the cache beside the input, and OpenAI within it.
    const { cache_read_input_tokens: read, cache_creation_input_tokens: written } = usage;
    const input = usage.inputTokens ?? usage.input_tokens ?? usage.prompt_tokens ?? undefined;
    const details = usage.prompt_tokens_details ?? usage.input_tokens_details;
    return {
      inputTokens: input === undefined ? undefined : input + (read ?? 0) + (written ?? 0),
      outputTokens: usage.outputTokens ?? usage.output_tokens ?? usage.completion_tokens ?? undefined,
      cachedInputTokens: usage.cachedInputTokens ?? read ?? details?.cached_tokens ?? undefined,
      cacheWriteTokens: usage.cacheWriteTokens ?? written ?? undefined,
      costUsd: usage.costUsd ?? undefined,
    };
  });

const given = z.unknown().optional();
const bareCall = z
  .object({
    name: z.string().optional(),
    toolName: z.string().optional(),
    arguments: given,
    args: given,
    input: given,
    parameters: given,
  })
  .transform((call) => ({
    name: call.name ?? call.toolName,
    arguments: call.arguments ?? call.args ?? call.input ?? call.parameters,
  }))
  .pipe(z.object({ name: z.string(), arguments: z.unknown() }));
const calls = z
  .array(z.union([bareCall, z.object({ function: bareCall }).transform((call) => call.function)]))
  .nullish();

const appReply = z.object({
  output: z.unknown().refine((output) => output !== undefined, "is missing"),
  finishReason: z.string().nullish(),
  finish_reason: z.string().nullish(),
  stop_reason: z.string().nullish(),
  model: z.string().nullish(),
  usage: appUsage.nullish(),
  toolCalls: calls,
  tool_calls: calls,
  metadata: z.unknown().optional(),
});

/** Reads what the user's own code returned: text, or `{ output, finishReason, … }`. */
export function readAppReply(returned: unknown): Reply {
  if (typeof returned === "string") return withinLimit({ finish: "complete", output: returned });
  if (isTooDeep(returned)) {
    return {
      finish: "malformed",
      output: "",
      error: `the reply contains itself, or is nested over ${MAX_DEPTH} deep`,
    };
  }
  const reported = reportedError(returned);
  if (reported) return failure(`the target reported an error: ${reported}`);
  const { data, error } = appReply.safeParse(asStored(returned));
  if (!data) {
    const [issue] = error.issues;
    return failure(`the target must give text or { output, … }: ${issue?.path.join(".")} ${issue?.message}`);
  }
  const reason = data.finishReason ?? data.finish_reason ?? data.stop_reason;
  return withinLimit({
    ...(reason ? ending(reason) : { finish: "complete" }),
    output: outputText(valueAt(returned, "output"), data.output),
    model: data.model ?? undefined,
    usage: data.usage ?? undefined,
    toolCalls: toolCallsOf(data.toolCalls ?? data.tool_calls ?? []),
    metadata: data.metadata,
  });
}

/** A number that was read from the app's JSON keeps its digits. */
function outputText(given: unknown, stored: unknown): string {
  return asText((hasSpelling(given) ? given : stored) ?? "");
}

/** By way of JSON, so that checks see the same value now as when the stored reply is graded again. */
function asStored(value: unknown): unknown {
  return tryJson(
    JSON.stringify(plainValue(value), (_, part: unknown) =>
      typeof part === "bigint" ? String(part) : part,
    ) ?? "",
  );
}

/** What an app's `error` or `errors` field says, where it says anything. */
export function reportedError(returned: unknown): string | undefined {
  const said = isRecord(returned) ? [returned.error, returned.errors] : [];
  const error = said.find((one) => (typeof one === "object" ? one && Object.keys(one).length > 0 : one));
  return error === undefined ? undefined : asText(error);
}

function withinLimit(reply: Reply): Reply {
  return reply.output.length > MAX_REPLY_BYTES ? failure(REPLY_TOO_LARGE) : reply;
}
