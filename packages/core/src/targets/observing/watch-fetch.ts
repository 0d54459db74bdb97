/** Captures calls that are made with the global `fetch`. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { Exchange, StartExchange } from "./exchange.ts";

/** Set while a captured call is on its way. What `fetch` sends it with must not capture it a second time. */
export const insideFetch = new AsyncLocalStorage<true>();

export function watchFetch(start: StartExchange): void {
  const send = globalThis.fetch;
  globalThis.fetch = function fetch(...given): Promise<Response> {
    const [input, init] = given;
    const request = typeof input === "object" && input !== null && "url" in input ? input : undefined;
    const exchange = start(
      init?.method ?? request?.method ?? "GET",
      request?.url ?? String(input as string | URL),
    );
    if (!exchange) return send(...given);

    const signal = init?.signal ?? request?.signal;
    const fail = (error: unknown): never => {
      exchange.end(signal?.aborted ? "abandoned" : "failed", error);
      throw error;
    };
    // What is wrong with a request is for `fetch` to report.
    copyRequest(exchange, request, init).catch(() => {});
    return insideFetch.run(true, send, ...given).then((response) => tapped(response, exchange, fail), fail);
  };
}

/** A body that is a stream can be read only once, so it is left to `fetch`. */
async function copyRequest(exchange: Exchange, request?: Request, init?: RequestInit): Promise<void> {
  const body = init?.body;
  const headers = new Headers(init?.headers ?? request?.headers);
  if (typeof body === "string" || body instanceof Uint8Array) exchange.addToRequest(body);
  else if (body instanceof Blob || body instanceof ArrayBuffer)
    exchange.addToRequest(await new Blob([body]).bytes());
  else if (!body && request) exchange.addToRequest(await request.clone().bytes());
  exchange.endRequest(headers);
}

/**
 * The same response, with a body that is copied as the app reads it. A `clone` would go on downloading, and the
 * provider on charging, after the app has hung up.
 */
function tapped(response: Response, exchange: Exchange, fail: (error: unknown) => never): Response {
  // `fetch` has already decompressed the body.
  exchange.startResponse(response.status, [
    ["content-type", response.headers.get("content-type") ?? undefined],
  ]);
  const reader = response.body?.getReader() as
    ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  if (!reader) {
    exchange.end("complete");
    return response;
  }
  const body = new ReadableStream({
    type: "bytes",
    async pull(controller) {
      const { done, value } = await reader.read().catch(fail);
      if (done) {
        exchange.end("complete");
        controller.close();
        controller.byobRequest?.respond(0);
      } else {
        exchange.addToResponse(value);
        controller.enqueue(value);
      }
    },
    cancel(reason) {
      exchange.end("abandoned");
      return reader.cancel(reason);
    },
  });
  return describedLike(response, new Response(body, { headers: response.headers }));
}

/** The constructor cannot set most of these, and refuses some statuses that servers send. */
function describedLike(original: Response, copy: Response): Response {
  for (const key of ["status", "statusText", "ok", "url", "redirected", "type", "headers"] as const)
    Object.defineProperty(copy, key, { value: original[key], configurable: true });
  const clone = (): Response => describedLike(original, Response.prototype.clone.call(copy));
  return Object.defineProperty(copy, "clone", { value: clone, configurable: true, writable: true });
}
