import { resolve } from "node:path";
import { isRecord, mapValues } from "../common/values.ts";
import { clip } from "../common/words.ts";
import type { TargetConfig } from "../suite/target-schema.ts";
import { commandCode, printedObject, PROCESSES_AT_ONCE } from "./command.ts";
import { readAppReply } from "./app-reply.ts";
import { withoutThinking } from "./finish.ts";
import { moduleCode } from "./module.ts";
import { costOf } from "./pricing.ts";
import { providerTarget } from "./providers/provider.ts";
import { readRecording, replayTarget } from "./replay.ts";
import { withoutKeyFragments } from "./secrets.ts";
import { serviceTarget } from "./service.ts";
import {
  DEFAULT_TIMEOUT_SECONDS,
  failure,
  type Reply,
  type Target,
  type TargetContext,
  type Tool,
} from "./target.ts";
import { functionCode, type UserCode } from "./user-code.ts";

export async function openTarget(
  config: TargetConfig,
  context: TargetContext,
  tools?: Tool[],
): Promise<Target> {
  return finished(await bareTarget(config, context, tools), config, context);
}

/** Adds what every kind of target gets: secrets blanked, thinking set apart, and a price. */
export function finished(target: Target, config: TargetConfig, { redact }: TargetContext): Target {
  return {
    ...target,
    async call(request) {
      const reply = withoutThinking(redacted(await target.call(request), redact));
      if (reply.usage) reply.usage = { ...reply.usage, costUsd: await costOf(reply, config) };
      return reply;
    },
  };
}

export async function openCode(
  code: { module?: string; command?: string[]; function?: (input: never) => unknown; timeout?: number },
  context: TargetContext,
): Promise<UserCode> {
  const seconds = code.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  if (code.function) return functionCode(code.function, seconds, context.signal);
  return code.command
    ? commandCode(code.command, seconds, context)
    : moduleCode(code.module ?? "", seconds, context);
}

async function bareTarget(config: TargetConfig, context: TargetContext, tools?: Tool[]): Promise<Target> {
  if ("provider" in config) return providerTarget(config, context, tools);
  if ("http" in config) return serviceTarget(config, context);
  if ("replay" in config) return replayTarget(readRecording(resolve(context.directory, config.replay)));

  const run = await openCode(config, context);
  const isCommand = "command" in config;
  return {
    // The user's code cannot tell us of a rate limit, so this stays modest and fixed.
    concurrency: context.concurrency ?? (isCommand ? PROCESSES_AT_ONCE : 16),
    async call({ id, vars, messages }) {
      const started = performance.now();
      // A copy all the way down, so that one sample cannot change what the next is given.
      const result = await run({ id, vars: mapValues(vars, copied), messages });
      const reply =
        "error" in result
          ? failure(result.error)
          : readAppReply((isCommand && printedObject(String(result.value), ["output"])) || result.value);
      reply.latencyMs = Math.round(performance.now() - started);
      return reply;
    },
  };
}

/** Plain data only: a suite defined in code may hand its target any object. */
function copied(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copied);
  return isRecord(value) && value.constructor?.name === "Object" ? mapValues(value, copied) : value;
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
