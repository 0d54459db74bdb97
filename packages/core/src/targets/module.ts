import { fork } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { StillgoodError } from "../common/errors.ts";
import { type TargetContext, timedOut } from "./target.ts";
import type { CodeResult, UserCode } from "./user-code.ts";

export interface HostCall {
  call: number;
  input: object;
}
/** Call 0 is the loading of the module. */
export interface HostAnswer {
  call: number;
  result: CodeResult;
}

interface Host {
  loaded: Promise<CodeResult>;
  run: UserCode;
  isAlive: boolean;
}

/** The bundler puts it beside this file. */
const HOST = new URL("./module-host.js", import.meta.url);
const LOAD_SECONDS = 120;
/** The host times its own calls. We step in a little later, when it is too stuck to do so. */
const GRACE_SECONDS = 2;

/** Runs a module's default export in a child process, which is started again if it dies. */
export async function moduleCode(path: string, seconds: number, context: TargetContext): Promise<UserCode> {
  const start = (): Host => startHost(resolve(context.directory, path), seconds, context);
  let host = start();
  const loaded = await host.loaded;
  if ("error" in loaded && !context.signal.aborted) {
    throw new StillgoodError("bad-suite", `${path}: could not be loaded: ${context.redact(loaded.error)}`);
  }
  return async (input) => {
    if (!host.isAlive && !context.signal.aborted) host = start();
    const current = host;
    const ready = await current.loaded;
    return "error" in ready ? ready : current.run(input);
  };
}

function startHost(path: string, seconds: number, { directory, childEnv, log, signal }: TargetContext): Host {
  const child = fork(HOST, [path, String(seconds)], {
    cwd: directory,
    env: childEnv,
    execArgv: [],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    killSignal: "SIGKILL",
    signal,
  });
  for (const input of [child.stdout, child.stderr]) if (input) createInterface({ input }).on("line", log);

  const waiting = new Map<number, (result: CodeResult) => void>();
  const die = (error: string): void => {
    host.isAlive = false;
    child.kill("SIGKILL");
    for (const settle of waiting.values()) settle({ error });
  };
  const answerTo = (call: number, limit: number): Promise<CodeResult> =>
    new Promise((settle) => {
      const timer = setTimeout(() => die(timedOut(limit)), (limit + GRACE_SECONDS) * 1000);
      waiting.set(call, (result) => {
        clearTimeout(timer);
        waiting.delete(call);
        settle(result);
      });
    });
  child.on("message", ({ call, result }: HostAnswer) => waiting.get(call)?.(result));
  child.on("error", (error) => die(error.message));
  child.on("exit", (code, killedBy) =>
    die(`the module ended its process with ${killedBy ?? `exit code ${code}`}`),
  );

  let calls = 0;
  const host: Host = {
    isAlive: true,
    loaded: answerTo(0, LOAD_SECONDS),
    run(input) {
      child.send({ call: ++calls, input } satisfies HostCall);
      return answerTo(calls, seconds);
    },
  };
  return host;
}
