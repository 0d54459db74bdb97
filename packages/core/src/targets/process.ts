/** Runs one program to its end. Launchers such as `npm`, `uv` or a shell are stopped with all that they started. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { MAX_REPLY_BYTES, REPLY_TOO_LARGE, type TargetContext, timedOut } from "./target.ts";

export interface Exit {
  stdout: string;
  stderr: string;
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Why we stopped it, if we did. */
  cutShort?: string;
}

const HAS_PROCESS_GROUPS = process.platform !== "win32";

export async function runProcess(
  [program = "", ...words]: readonly string[],
  input: string,
  seconds: number,
  { directory, childEnv, signal: stopSignal }: TargetContext,
): Promise<Exit> {
  stopSignal.throwIfAborted();
  const child = spawn(program, words, { cwd: directory, env: childEnv, detached: HAS_PROCESS_GROUPS });
  await once(child, "spawn");

  let cutShort: string | undefined;
  const stop = (why: string): void => {
    cutShort ??= why;
    killGroup(child);
  };
  const onAbort = (): void => stop("stopped");
  const timer = setTimeout(() => stop(timedOut(seconds)), seconds * 1000);
  stopSignal.addEventListener("abort", onAbort);
  if (stopSignal.aborted) onAbort();

  const stdout = collect(child.stdout, () => stop(REPLY_TOO_LARGE));
  const stderr = collect(child.stderr, () => stop(REPLY_TOO_LARGE));
  // A program may exit without reading its input; its exit code tells the rest.
  child.stdin.on("error", () => {}).end(input);
  const [code, signal] = (await once(child, "close")) as [Exit["code"], Exit["signal"]];
  clearTimeout(timer);
  stopSignal.removeEventListener("abort", onAbort);
  return { stdout: stdout(), stderr: stderr(), code, signal, cutShort };
}

function collect(stream: Readable, onTooLarge: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) onTooLarge();
    else chunks.push(chunk);
  });
  return () => Buffer.concat(chunks).toString();
}

function killGroup(child: ChildProcess): void {
  // A daemon that left the group could otherwise hold the pipes open for ever.
  child.stdout?.destroy();
  child.stderr?.destroy();
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid! : child.pid!, "SIGKILL");
  } catch {
    // It had already ended.
  }
}
