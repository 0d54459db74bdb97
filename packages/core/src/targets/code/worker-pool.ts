/** Hands calls to long-lived workers. It replaces a worker that dies, and starts more while calls have to wait. */
import type { Runtime } from "./runtime.ts";
import type { Worker, WorkerResult } from "./worker.ts";

interface Job {
  input: object;
  since: number;
  settle: (result: WorkerResult) => void;
}

/** A quick function, as most checks are, is done within this time, and so keeps to one worker. */
const WAIT_BEFORE_GROWING_MS = 50;

/** `first` is a worker that has loaded already. */
export function workerPool(
  { start, mostWorkers, callsEach }: Runtime,
  signal: AbortSignal,
  first?: Worker,
): (input: object) => Promise<WorkerResult> {
  /** The workers that have loaded, each with the number of calls that it is working on. */
  const ready = new Map<Worker, number>(first && [[first, 0]]);
  const queue: Job[] = [];
  let most = mostWorkers;
  let loading = 0;
  let growth: NodeJS.Timeout | undefined;

  const failAll = (result: WorkerResult): void => queue.splice(0).forEach(({ settle }) => settle(result));

  function dispatch(): void {
    if (signal.aborted) return failAll({ error: "stopped" });
    for (const worker of ready.keys()) {
      if (!worker.isAlive) ready.delete(worker);
      else while (queue.length > 0 && ready.get(worker)! < callsEach) void runOn(worker, queue.shift()!);
    }
    if (queue.length === 0) return;
    if (ready.size + loading === 0) void addWorker();
    else if (ready.size + loading < most) growth ??= setTimeout(grow, WAIT_BEFORE_GROWING_MS).unref();
  }

  function grow(): void {
    growth = undefined;
    const overdue = queue.filter(({ since }) => performance.now() - since >= WAIT_BEFORE_GROWING_MS).length;
    while (!signal.aborted && loading < overdue && ready.size + loading < most) void addWorker();
    dispatch();
  }

  async function runOn(worker: Worker, { input, since, settle }: Job): Promise<void> {
    ready.set(worker, ready.get(worker)! + 1);
    const waitedMs = performance.now() - since;
    const { whenFree, ...result } = await worker.run(input);
    settle({ ...result, waitedMs });
    if (whenFree) await whenFree;
    if (ready.has(worker)) ready.set(worker, ready.get(worker)! - 1);
    dispatch();
  }

  async function addWorker(): Promise<void> {
    loading++;
    const worker = start();
    const loaded = await worker.loaded;
    loading--;
    if ("error" in loaded) {
      worker.stop(loaded.error);
      // Some apps can run only once at a time, because they lock a file or take a port as they load.
      most = Math.max(1, ready.size + loading);
      if (ready.size + loading === 0) failAll(loaded);
    } else ready.set(worker, 0);
    dispatch();
  }

  return (input) =>
    new Promise((settle) => {
      queue.push({ input, since: performance.now(), settle });
      dispatch();
    });
}
