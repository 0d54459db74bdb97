import { execFile, type ExecFileException } from "node:child_process";
import { StillgoodError } from "../../common/errors.ts";
import { killTree } from "../../common/kill-tree.ts";
import { exactJson, isRecord } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { Limiter } from "../limiter.ts";
import { MAX_REPLY_BYTES, REPLY_TOO_LARGE, type TargetContext, timedOut } from "../target.ts";
import type { CodeResult, UserCode } from "./user-code.ts";

export const PROCESSES_AT_ONCE = 8;

/** Runs a program for each call, with no shell: JSON on standard input, and its standard output as the value. */
export function commandCode(command: readonly string[], seconds: number, context: TargetContext): UserCode {
  const [program = "", ...words] = command;
  const options = {
    cwd: context.directory,
    env: context.childEnv,
    killSignal: "SIGKILL",
    maxBuffer: MAX_REPLY_BYTES,
  } as const;

  const run: UserCode = (input) =>
    new Promise((resolve, reject) => {
      if (context.signal.aborted) return resolve({ error: "stopped" });
      let cutShort: string | undefined;
      const stop = (why: string): void => {
        cutShort ??= why;
        void killTree(child);
      };
      const onAbort = (): void => stop("stopped");
      const child = execFile(program, words, options, (error, stdout, stderr) => {
        clearTimeout(timer);
        context.signal.removeEventListener("abort", onAbort);
        const printed = stderr.split(/\r?\n/).filter(Boolean);
        for (const line of printed) context.log(line);
        if (cutShort) resolve({ error: cutShort });
        else if (!error) resolve({ value: stdout.replace(/\r?\n$/, "") });
        else if (error.code !== "ENOENT" && error.code !== "EACCES") resolve(failed(error, printed));
        else
          reject(
            new StillgoodError("bad-suite", `Cannot run ${quote(program)}. Install it, or mend its path.`),
          );
      });
      const timer = setTimeout(() => stop(timedOut(seconds)), seconds * 1000);
      context.signal.addEventListener("abort", onAbort);
      // A program may exit without reading its input; its exit code tells the rest.
      child.stdin?.on("error", () => {}).end(`${JSON.stringify(input)}\n`);
    });

  const limiter = new Limiter(context.concurrency ?? PROCESSES_AT_ONCE);
  return async (input) => {
    await limiter.acquire();
    return run(input).finally(() => limiter.release("answered"));
  };
}

function failed(error: ExecFileException, printed: string[]): CodeResult {
  if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return { error: REPLY_TOO_LARGE };

  const cause = printed.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? printed.at(-1) ?? "";
  return {
    error: `the command ended with ${error.signal ?? `exit code ${error.code}`}${cause && `: ${cause}`}`,
    isAssertion: cause.startsWith("AssertionError"),
  };
}

/** The JSON object with one of these keys that a program printed, even after lines of its own logging. */
export function printedObject(stdout: string, keys: readonly string[]): unknown {
  const trimmed = stdout.trim();
  return [trimmed, trimmed.slice(trimmed.lastIndexOf("\n{") + 1)]
    .map((text) => (text.startsWith("{") ? exactJson(text) : undefined))
    .find((value) => isRecord(value) && keys.some((key) => key in value));
}
