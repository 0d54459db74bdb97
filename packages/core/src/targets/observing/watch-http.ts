/** Captures calls that are made with `node:http`, `node:https` and `node:http2`, as axios and Amazon's SDK do. */
import { subscribe } from "node:diagnostics_channel";
import { errorMonitor } from "node:events";
import type { ClientRequest, IncomingMessage, OutgoingHttpHeaders } from "node:http";
import type { ClientHttp2Stream } from "node:http2";
import type { Readable, Writable } from "node:stream";
import type { Exchange, StartExchange } from "./exchange.ts";

/** A request to a proxy has the whole address as its path. */
export function urlOfRequest(request: ClientRequest): string {
  const { protocol, path } = request;
  return path.startsWith("/")
    ? `${protocol}//${String(request.getHeader("host") ?? request.host)}${path}`
    : path;
}

export function watchHttp(start: StartExchange): void {
  const exchanges = new WeakMap<ClientRequest, Exchange>();
  subscribe("http.client.request.created", (message) => {
    const { request } = message as { request: ClientRequest };
    const exchange = start(request.method, urlOfRequest(request));
    if (!exchange) return;
    exchanges.set(request, exchange);
    tapRequest(request, exchange, () => request.getHeaders());
  });
  subscribe("http.client.response.finish", (message) => {
    const { request, response } = message as { request: ClientRequest; response: IncomingMessage };
    const exchange = exchanges.get(request);
    if (!exchange) return;
    exchange.startResponse(response.statusCode ?? 0, Object.entries(response.headers));
    tapResponse(response, exchange);
    // Node ends a response in this way when the server drops the connection.
    response.on("aborted", () => exchange.end("failed", "the connection was closed"));
  });

  subscribe("http2.client.stream.created", (message) => {
    const { stream } = message as { stream: ClientHttp2Stream };
    const sent = (name: string): string => String(stream.sentHeaders[`:${name}`]);
    const exchange = start(sent("method"), `${sent("scheme")}://${sent("authority")}${sent("path")}`);
    if (!exchange) return;
    tapRequest(stream, exchange, () => stream.sentHeaders);
    stream.on("response", (headers) =>
      exchange.startResponse(headers[":status"] ?? 0, Object.entries(headers)),
    );
    tapResponse(stream, exchange);
  });
}

function tapRequest(request: Writable, exchange: Exchange, headers: () => OutgoingHttpHeaders): void {
  const add = (chunk: unknown, encoding: unknown): void => {
    if (typeof chunk === "string" || chunk instanceof Uint8Array)
      exchange.addToRequest(
        chunk,
        Buffer.isEncoding(String(encoding)) ? (encoding as BufferEncoding) : undefined,
      );
  };
  before(request, "write", add);
  before(request, "end", (chunk, encoding) => {
    add(chunk, encoding);
    exchange.endRequest(Object.entries(headers()));
  });
  // Node destroys a request itself only once its ending is known, so this is the app hanging up.
  if ("abort" in request) before(request, "destroy", () => exchange.end("abandoned", "the app hung up"));
  // Unlike a listener for `error`, this does not keep an error that the app ignores from being thrown.
  request.on(errorMonitor, (error) => exchange.end("failed", error));
  request.on("close", () => exchange.end("abandoned", "the connection was closed"));
}

/** A listener for `data` would start the stream flowing before the app reads it. */
function tapResponse(response: Readable, exchange: Exchange): void {
  before(response, "push", (chunk) => {
    if (chunk === null) exchange.end("complete");
    else if (chunk instanceof Uint8Array) exchange.addToResponse(chunk);
  });
}

/** Shows `look` the arguments of each call to a method of this one object. */
function before<Name extends string>(
  owner: Record<Name, (...given: never[]) => unknown>,
  name: Name,
  look: (...given: unknown[]) => void,
): void {
  const method = owner[name];
  owner[name] = function (this: unknown, ...given) {
    look(...given);
    return method.apply(this, given);
  };
}
