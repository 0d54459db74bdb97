import { setMaxListeners } from "node:events";

/** A signal that can be aborted by itself, and is aborted with its parent. */
export function stoppable(parent: AbortSignal | undefined): { signal: AbortSignal; abort: () => void } {
  const own = new AbortController();
  const signal = parent ? AbortSignal.any([parent, own.signal]) : own.signal;
  // Every call in flight listens to it.
  setMaxListeners(0, signal);
  return { signal, abort: () => own.abort() };
}
