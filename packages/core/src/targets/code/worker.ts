/** One child process that hosts the user's module, in either language, and the protocol that it speaks. */
import type { ChildProcess } from "node:child_process";
import { killTree, killWhenWeEnd } from "../../common/kill-tree.ts";
import { timedOut } from "../target.ts";
import type { CodeResult } from "./user-code.ts";

export interface HostCall {
  call: number;
  /** A call with no input follows `hasLeftovers`. The host waits a while, and answers whether they have ended. */
  input?: object;
}

/** Call 0 is the loading of the module. */
export interface HostAnswer {
  call: number;
  result: CodeResult;
  /** The absolute paths of the user's files that the host has imported since its last answer. */
  loadedFiles?: string[];
  /** Set where the call left work running, whose model calls could be taken for the next sample's. */
  hasLeftovers?: boolean;
}

export type WorkerResult = CodeResult & {
  /** Marks a call that went down with the process while others ran, so that the fault may be theirs. */
  isShared?: boolean;
  isEarliest?: boolean;
  /** Set where the worker must be given no other call until this resolves. */
  whenFree?: Promise<CodeResult>;
};

export interface Worker {
  loaded: Promise<CodeResult>;
  run: (input: object) => Promise<WorkerResult>;
  isAlive: boolean;
  /** Ends the process. The calls that it was working on get this error. */
  stop: (error: string) => void;
}

export interface HostProcess {
  child: ChildProcess;
  send: (call: HostCall) => void;
  onAnswer: (listener: (answer: HostAnswer) => void) => void;
  /** How long after a call's timeout the process is ended. */
  graceSeconds: number;
}

const LOAD_SECONDS = 120;

/** Matches answers to calls, and ends the process when it is stuck or the work is over. */
export function superviseHost(
  { child, send, onAnswer, graceSeconds }: HostProcess,
  seconds: number,
  signal: AbortSignal,
): Worker {
  killWhenWeEnd(child);
  const waiting = new Map<number, { settle: (result: WorkerResult) => void; timer: NodeJS.Timeout }>();
  const finish = (call: number, result: WorkerResult): void => {
    const { settle, timer } = waiting.get(call) ?? {};
    waiting.delete(call);
    clearTimeout(timer);
    settle?.(result);
  };
  const stop = (error: string): void => {
    if (worker.isAlive) killTree(child);
    worker.isAlive = false;
    signal.removeEventListener("abort", onAbort);
    const calls = [...waiting.keys()];
    for (const call of calls)
      finish(call, { error, isShared: calls.length > 1, isEarliest: call === calls[0] });
  };
  const onAbort = (): void => stop("stopped");
  signal.addEventListener("abort", onAbort);
  const answerTo = (call: number, limit: number): Promise<WorkerResult> =>
    new Promise((settle) => {
      const timer = setTimeout(() => stop(timedOut(limit)), (limit + graceSeconds) * 1000);
      waiting.set(call, { settle, timer });
    });
  let calls = 0;
  const ask = (input: object | undefined, limit: number): Promise<WorkerResult> => {
    send({ call: ++calls, input });
    return answerTo(calls, limit);
  };

  onAnswer(({ call, result, hasLeftovers }) => {
    finish(
      call,
      hasLeftovers && worker.isAlive ? { ...result, whenFree: ask(undefined, LOAD_SECONDS) } : result,
    );
    // A host that still answers is not stuck, and its other calls may only have waited their turn.
    for (const { timer } of waiting.values()) timer.refresh();
  });
  child.on("error", (error) => stop(error.message));
  child.on("exit", (code, killedBy) =>
    stop(`the module ended its process with ${killedBy ?? `exit code ${code}`}`),
  );

  const worker: Worker = {
    isAlive: true,
    loaded: answerTo(0, LOAD_SECONDS),
    run: (input) => ask(input, seconds),
    stop,
  };
  if (signal.aborted) onAbort();
  return worker;
}
