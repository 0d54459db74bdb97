import { fork } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { StillgoodError } from "../../common/errors.ts";
import { killTree, killWhenWeEnd, OWN_GROUP } from "../../common/kill-tree.ts";
import { Limiter } from "../limiter.ts";
import { type TargetContext, timedOut } from "../target.ts";
import { newestNode } from "./newest-node.ts";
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

/** `isShared` marks a call that went down with the process while others ran, so that the fault may be theirs. */
type HostResult = CodeResult & { isShared?: boolean; isEarliest?: boolean };

interface Host {
  loaded: Promise<CodeResult>;
  run: (input: object) => Promise<HostResult>;
  isAlive: boolean;
}

/** The bundler puts it beside this file. */
const HOST = new URL("./module-host.js", import.meta.url);
const LOAD_SECONDS = 120;
/** The host times its own calls. We step in a little later, when it is too stuck to do so. */
const GRACE_SECONDS = 2;
const HANGS_BEFORE_GIVING_UP = 4;

/** Runs a module's default export in a child process, which is started again if it dies. */
export async function moduleCode(path: string, seconds: number, context: TargetContext): Promise<UserCode> {
  const node = await newestNode(context);
  const start = (): Host => startHost(node, resolve(context.directory, path), seconds, context);
  const first = start();
  const loaded = await first.loaded;
  if ("error" in loaded && !context.signal.aborted) {
    throw new StillgoodError(
      "bad-suite",
      `${path}: could not be loaded: ${context.redactor.redact(loaded.error)}`,
    );
  }

  const runner =
    (host?: Host) =>
    async (input: object): Promise<HostResult> => {
      if (context.signal.aborted) return { error: "stopped" };
      const current = (host = host?.isAlive ? host : start());
      const ready = await current.loaded;
      return "error" in ready ? ready : current.run(input);
    };
  const [together, alone] = [runner(first), runner()];
  const oneAtATime = new Limiter(1);
  let answers = 0;
  let hangsAlone = 0;
  return async (input) => {
    const result = await together(input);
    if (!("error" in result)) answers++;
    // A module that hangs on every case would otherwise take a timeout for each of them in turn.
    const isWorthIt = (): boolean => hangsAlone < answers + HANGS_BEFORE_GIVING_UP;
    if (!result.isShared || !isWorthIt()) return result;
    await oneAtATime.acquire();
    const again = isWorthIt() ? await alone(input) : result;
    if (!("error" in again)) answers++;
    else if (again !== result && again.error === timedOut(seconds)) hangsAlone++;
    oneAtATime.release("answered");
    // One of the calls did bring the process down, so one keeps that on its record.
    return result.isEarliest && "error" in result ? { ...again, afterCrash: result.error } : again;
  };
}

function startHost(
  node: string,
  path: string,
  seconds: number,
  { directory, childEnv, log, signal }: TargetContext,
): Host {
  const child = fork(HOST, [path, String(seconds)], {
    ...OWN_GROUP,
    cwd: directory,
    env: childEnv,
    execPath: node,
    // Users' own tools load their files without a `type` in package.json, and do not warn of it.
    execArgv: ["--disable-warning=MODULE_TYPELESS_PACKAGE_JSON"],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  killWhenWeEnd(child);
  for (const input of [child.stdout, child.stderr]) if (input) createInterface({ input }).on("line", log);

  const waiting = new Map<number, { settle: (result: HostResult) => void; timer: NodeJS.Timeout }>();
  const finish = (call: number, result: HostResult): void => {
    const { settle, timer } = waiting.get(call) ?? {};
    waiting.delete(call);
    clearTimeout(timer);
    settle?.(result);
  };
  const die = (error: string): void => {
    if (host.isAlive) killTree(child);
    host.isAlive = false;
    signal.removeEventListener("abort", onAbort);
    const calls = [...waiting.keys()];
    for (const call of calls)
      finish(call, { error, isShared: calls.length > 1, isEarliest: call === calls[0] });
  };
  const onAbort = (): void => die("stopped");
  signal.addEventListener("abort", onAbort);
  const answerTo = (call: number, limit: number): Promise<HostResult> =>
    new Promise((settle) => {
      const timer = setTimeout(() => die(timedOut(limit)), (limit + GRACE_SECONDS) * 1000);
      waiting.set(call, { settle, timer });
    });
  child.on("message", ({ call, result }: HostAnswer) => {
    finish(call, result);
    // A host that still answers is not stuck, and its other calls may only have waited their turn.
    for (const { timer } of waiting.values()) timer.refresh();
  });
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
  if (signal.aborted) onAbort();
  return host;
}
