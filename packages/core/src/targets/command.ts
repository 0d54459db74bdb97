import { codeOf, messageOf, StillgoodError } from "../common/errors.ts";
import { isRecord, tryJson } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { Limiter } from "./limiter.ts";
import { type Exit, runProcess } from "./process.ts";
import type { TargetContext } from "./target.ts";
import type { CodeResult, UserCode } from "./user-code.ts";

export const PROCESSES_AT_ONCE = 8;

/** Runs a program for each call, with no shell: JSON on standard input, and its standard output as the value. */
export function commandCode(command: readonly string[], seconds: number, context: TargetContext): UserCode {
  const limiter = new Limiter(context.concurrency ?? PROCESSES_AT_ONCE);
  return async (input) => {
    await limiter.acquire();
    try {
      return resultOf(await runProcess(command, `${JSON.stringify(input)}\n`, seconds, context), context);
    } catch (error) {
      if (codeOf(error) !== "ENOENT" && codeOf(error) !== "EACCES") return { error: messageOf(error) };
      throw new StillgoodError(
        "bad-suite",
        `Cannot run ${quote(command[0] ?? "")}. Install it, or mend its path.`,
      );
    } finally {
      limiter.release("answered");
    }
  };
}

function resultOf({ stdout, stderr, code, signal, cutShort }: Exit, { log }: TargetContext): CodeResult {
  const printed = stderr.split(/\r?\n/).filter(Boolean);
  for (const line of printed) log(line);
  if (cutShort) return { error: cutShort };
  if (code === 0) return { value: stdout.replace(/\r?\n$/, "") };
  const cause = printed.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? printed.at(-1) ?? "";
  return {
    error: `the command ended with ${signal ?? `exit code ${code}`}${cause && `: ${cause}`}`,
    isAssertion: cause.startsWith("AssertionError"),
  };
}

/** The JSON object with one of these keys that a program printed, even after lines of its own logging. */
export function printedObject(stdout: string, keys: readonly string[]): unknown {
  const trimmed = stdout.trim();
  return [trimmed, trimmed.slice(trimmed.lastIndexOf("\n{") + 1)]
    .map((text) => (text.startsWith("{") ? tryJson(text) : undefined))
    .find((value) => isRecord(value) && keys.some((key) => key in value));
}
