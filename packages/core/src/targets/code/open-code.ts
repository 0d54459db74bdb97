import { plainValue } from "../../common/values.ts";
import { failure } from "../../model/reply.ts";
import { readAppReply } from "../app/reply.ts";
import { DEFAULT_TIMEOUT_SECONDS, type Target, type TargetContext } from "../target.ts";
import { commandCode } from "./command.ts";
import { moduleCode } from "./module.ts";
import type { ModuleConfig } from "./runtime.ts";
import { functionCode, type UserCode } from "./user-code.ts";
import { withObservations } from "../observing/observed-reply.ts";
import { noteSeen, playbackInput } from "../playback/recorded-calls.ts";

/** The user's code cannot tell us of a rate limit, so this stays modest and fixed. */
const CALLS_AT_ONCE = 16;

export async function openCode(
  code: Partial<ModuleConfig> & {
    command?: string[];
    function?: (input: never) => unknown;
    timeout?: number;
  },
  context: TargetContext,
): Promise<UserCode> {
  const seconds = code.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  if (code.function) return functionCode(code.function, seconds, context.signal);
  return code.command
    ? commandCode(code.command, seconds, context, code.observe)
    : moduleCode({ ...code, module: code.module ?? "" }, seconds, context);
}

const opened = new WeakMap<TargetContext, Map<string, Promise<UserCode>>>();

/** Checks that differ only in their `value` share one process, however many cases have one. */
export function openSharedCode(
  code: Parameters<typeof openCode>[0],
  context: TargetContext,
): Promise<UserCode> {
  if (code.function) return openCode(code, context);
  const known = opened.get(context) ?? new Map<string, Promise<UserCode>>();
  const key = JSON.stringify([code.module, code.python, code.command]);
  opened.set(context, known.set(key, known.get(key) ?? openCode(code, context)));
  return known.get(key)!;
}

/** `read` takes the reply from what the code returned. */
export function codeTarget(run: UserCode, concurrency = CALLS_AT_ONCE, read = readAppReply): Target {
  return {
    concurrency,
    async call({ id, vars, messages, conversation, playback }) {
      const started = performance.now();
      // A copy all the way down, so that one sample cannot change what the next is given.
      const input = { id, vars: plainValue(vars), messages, conversation: conversation?.id };
      const result = await run(playback ? { ...input, ...playbackInput(playback) } : input);
      const reply = "error" in result ? failure(result.error, result.status) : read(result.value);
      reply.latencyMs = Math.round(performance.now() - started - (result.waitedMs ?? 0));
      if (result.wasOpaque) reply.misreading = "lost";
      if (result.afterCrash) reply.retried = [{ error: result.afterCrash, latencyMs: 0, isOwn: true }];
      const observed = withObservations(reply, result, vars);
      if (playback) noteSeen(playback, result, observed);
      return observed;
    },
  };
}
