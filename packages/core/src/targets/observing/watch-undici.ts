/** Captures calls that are made with the package `undici`, whose `fetch` apps give to an SDK to go through a proxy. */
import { subscribe } from "node:diagnostics_channel";
import type { Exchange, StartExchange } from "./exchange.ts";

interface Message {
  /** Headers are names and values in turn. */
  request: { method: string; origin: string | URL; path: string; headers: unknown[] };
  response: { statusCode: number; headers: unknown[] };
  chunk: Uint8Array;
  error: Error;
}

export function watchUndici(start: StartExchange): void {
  const exchanges = new WeakMap<object, Exchange>();
  const on = (event: string, record: (exchange: Exchange, message: Message) => void): void =>
    subscribe(`undici:request:${event}`, (message) => {
      const exchange = exchanges.get((message as Message).request);
      if (exchange) record(exchange, message as Message);
    });

  subscribe("undici:request:create", (message) => {
    const { request } = message as Message;
    const { method, origin, path } = request;
    // A request to a proxy has the whole address as its path.
    const exchange = start(method, path.startsWith("/") ? String(origin).replace(/\/$/, "") + path : path);
    if (exchange) exchanges.set(request, exchange);
  });
  on("bodyChunkSent", (exchange, { chunk }) => exchange.addToRequest(chunk));
  on("bodySent", (exchange, { request }) => exchange.endRequest(pairsIn(request.headers)));
  on("headers", (exchange, { response }) =>
    exchange.startResponse(response.statusCode, pairsIn(response.headers)),
  );
  on("bodyChunkReceived", (exchange, { chunk }) => exchange.addToResponse(chunk));
  on("trailers", (exchange) => exchange.end("complete"));
  on("error", (exchange, { error }) =>
    exchange.end(error.name === "AbortError" ? "abandoned" : "failed", error),
  );
}

function pairsIn(headers: unknown): [string, unknown][] {
  if (!Array.isArray(headers)) return Object.entries(Object(headers) as object);
  return headers.flatMap((name, at): [string, unknown][] =>
    at % 2 === 0 ? [[String(name), headers[at + 1]]] : [],
  );
}
