import { setMaxListeners } from "node:events";

/** A signal that can be aborted by itself, and is aborted with its parent. `AbortSignal.any` leaks in Node 20. */
export function stoppable(parent: AbortSignal | undefined): { signal: AbortSignal; abort: () => void } {
  const controller = new AbortController();
  const abort = (): void => {
    parent?.removeEventListener("abort", abort);
    controller.abort();
  };
  setMaxListeners(0, controller.signal);
  parent?.addEventListener("abort", abort);
  if (parent?.aborted) abort();
  return { signal: controller.signal, abort };
}
