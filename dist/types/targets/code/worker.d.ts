/** One child process that hosts the user's module, in either language, and the protocol that it speaks. */
import type { ChildProcess } from "node:child_process";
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
/** Matches answers to calls, and ends the process when it is stuck or the work is over. */
export declare function superviseHost({ child, send, onAnswer, graceSeconds }: HostProcess, seconds: number, signal: AbortSignal): Worker;
