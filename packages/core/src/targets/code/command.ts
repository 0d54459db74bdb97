import { codeOf, StillgoodError } from "../../common/errors.ts";
import { killTree, killWhenWeEnd, OWN_GROUP } from "../../common/kill-tree.ts";
import { quote } from "../../common/words.ts";
import { Limiter } from "../limiter.ts";
import { lanesFor, type Observe } from "../pass-through/addresses.ts";
import {
  type Environment,
  MAX_REPLY_BYTES,
  REPLY_TOO_LARGE,
  type TargetContext,
  timedOut,
} from "../target.ts";
import type { CodeResult, UserCode } from "./user-code.ts";

export const PROCESSES_AT_ONCE = 8;

/** Runs a program for each call, with no shell: JSON on standard input, and its standard output as the value. */
export async function commandCode(
  command: readonly string[],
  seconds: number,
  context: TargetContext,
  observe?: Observe,
): Promise<UserCode> {
  const { spawn } = await import("cross-spawn");
  const [program = "", ...words] = command;
  // On Windows, Python would otherwise print in the machine's own code page.
  const usualEnv = { PYTHONUTF8: "1", ...context.childEnv };
  const openLane = await lanesFor(observe, context);

  const run = (input: object, env: Environment): Promise<CodeResult> =>
    new Promise((resolve, reject) => {
      if (context.signal.aborted) return resolve({ error: "stopped" });
      let cutShort: string | undefined;
      const stop = (why: string): void => {
        if (!cutShort) killTree(child);
        cutShort ??= why;
      };
      const onAbort = (): void => stop("stopped");
      const child = spawn(program, words, { ...OWN_GROUP, cwd: context.directory, env });
      killWhenWeEnd(child);
      const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
        const chunks: Buffer[] = [];
        let size = 0;
        stream?.on("data", (chunk: Buffer) =>
          (size += chunk.length) > MAX_REPLY_BYTES ? stop(REPLY_TOO_LARGE) : chunks.push(chunk),
        );
        return () => Buffer.concat(chunks).toString();
      });
      child.on("error", (error) =>
        ["ENOENT", "EACCES"].includes(codeOf(error) ?? "")
          ? reject(
              new StillgoodError("bad-suite", `Cannot run ${quote(program)}. Install it, or mend its path.`),
            )
          : resolve({ error: error.message }),
      );
      child.on("close", (code, signal) => {
        clearTimeout(timer);
        context.signal.removeEventListener("abort", onAbort);
        const printed = stderr!().split(/\r?\n/).filter(Boolean);
        for (const line of printed) context.log(line);
        if (cutShort) resolve({ error: cutShort });
        else
          resolve(
            code === 0
              ? { value: stdout!().replace(/\r?\n$/, "") }
              : failed(signal ?? `exit code ${code}`, printed),
          );
      });
      const timer = setTimeout(() => stop(timedOut(seconds)), seconds * 1000);
      context.signal.addEventListener("abort", onAbort);
      // A program may exit without reading its input; its exit code tells the rest.
      child.stdin?.on("error", () => {}).end(`${asciiJson(input)}\n`);
    });

  const limiter = new Limiter(context.concurrency ?? PROCESSES_AT_ONCE);
  return async (input) => {
    await limiter.acquire();
    const lane = openLane?.();
    try {
      return await (lane
        ? lane.watch((own) => run(own, { ...usualEnv, ...lane.env }), input)
        : run(input, usualEnv));
    } finally {
      lane?.close();
      limiter.release("answered");
    }
  };
}

/** It reads the same in whatever encoding a program assumes. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function failed(ending: string, printed: string[]): CodeResult {
  const cause = printed.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? printed.at(-1) ?? "";
  return {
    error: `the command ended with ${ending}${cause && `: ${cause}`}`,
    isAssertion: cause.startsWith("AssertionError"),
  };
}
