/** Hands calls to long-lived workers. It replaces a worker that dies, and starts more while calls have to wait. */
import type { Runtime } from "./runtime.ts";
import type { Worker, WorkerResult } from "./worker.ts";
/** `first` is a worker that has loaded already. */
export declare function workerPool({ start, mostWorkers, callsEach }: Runtime, signal: AbortSignal, first?: Worker): (input: object) => Promise<WorkerResult>;
