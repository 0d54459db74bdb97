/** Playback inside the process that runs the user's module. No call to a model leaves that process. */
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { Agent, type ClientRequest, createServer } from "node:http";
import type { ClientHttp2Stream } from "node:http2";
import { type AddressInfo, connect } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import type { UserCode } from "../code/user-code.ts";
import { modelApiOf } from "../observing/model-api.ts";
import { urlOfRequest } from "../observing/watch-http.ts";
import { type PlaybackInput, Player } from "./player.ts";

/** Call it before the module is loaded, and before its calls are watched. It gives a wrapper for the module's function. */
export function playInProcess(): (run: UserCode) => UserCode {
  const context = new AsyncLocalStorage<Player>();
  const running = new Set<Player>();

  function currentPlayer(): Player {
    const owner = context.getStore();
    if (owner && running.has(owner)) return owner;
    // An app's own queue makes calls in any context.
    if (running.size === 1) return [...running][0]!;
    for (const player of running) player.hasDeparted = true;
    return new Player();
  }
  playFetch(currentPlayer);
  let isUnplayable = false;
  stopOtherCalls(playHttp(currentPlayer), () => (isUnplayable = true));

  return (run) =>
    async ({ playback, ...input }: PlaybackInput) => {
      const player = new Player(playback);
      running.add(player);
      const result = await context.run(player, run, input);
      running.delete(player);
      return { ...result, hasDeparted: player.hasDeparted, isUnplayable };
    };
}

function playFetch(currentPlayer: () => Player): void {
  const send = globalThis.fetch;
  globalThis.fetch = async function fetch(input, init): Promise<Response> {
    const given = typeof input === "object" && input !== null && "url" in input ? input : undefined;
    const url = given?.url ?? (input as string | URL).toString();
    if (!modelApiOf(init?.method ?? given?.method ?? "GET", url)) return send(input, init);

    const player = currentPlayer();
    const request = new Request(input, init);
    const { status, headers, chunks, delayMs } = player.answer(url, request.headers, await request.text());
    const signal = init?.signal ?? given?.signal ?? undefined;
    if (delayMs > 0) await delay(delayMs, undefined, { signal }).catch(() => {});
    signal?.throwIfAborted();
    const response = new Response(
      ReadableStream.from(chunks.map((chunk) => new TextEncoder().encode(chunk))),
      { status, headers },
    );
    return Object.defineProperty(response, "url", { value: url });
  };
}

/**
 * The agents of `node:http` and `node:https` give each request its socket in `addRequest`. A call to a model gets one
 * that leads to its player instead. It returns the set of those calls.
 */
function playHttp(currentPlayer: () => Player): WeakSet<ClientRequest> {
  const agents = Agent.prototype as Agent & { addRequest(request: ClientRequest, ...rest: unknown[]): void };
  const addRequest = Reflect.get(agents, "addRequest");
  const played = new WeakSet<ClientRequest>();
  agents.addRequest = function (request, ...rest) {
    if (!modelApiOf(request.method, request.path)) return addRequest.call(this, request, ...rest);
    played.add(request);
    const [player, url] = [currentPlayer(), urlOfRequest(request)];
    const server = createServer((incoming, response) => {
      void player.serve(url, incoming, response.setHeader("connection", "close"));
    });
    request.once("close", () => server.close());
    server.listen(0, "127.0.0.1", () =>
      request.onSocket(connect((server.address() as AddressInfo).port, "127.0.0.1")),
    );
  };
  return played;
}

/** A request of the package `undici`. The name of its method differs between versions. */
type UndiciRequest = Record<"method" | "path", string> &
  Partial<Record<"onResponseError" | "onError", (error: Error) => void>>;

/** A call that is sent in any other way cannot be played, and is stopped before its body is written. */
function stopOtherCalls(played: WeakSet<ClientRequest>, onStop: () => void): void {
  const stopped = (): Error => {
    onStop();
    return new Error("stillgood cannot play this call from a recording");
  };
  subscribe("undici:request:create", (message) => {
    const { request } = message as { request: UndiciRequest };
    if (modelApiOf(request.method, request.path))
      (request.onResponseError ?? request.onError)?.call(request, stopped());
  });
  subscribe("http.client.request.created", (message) => {
    const { request } = message as { request: ClientRequest };
    if (modelApiOf(request.method, request.path) && !played.has(request)) request.destroy(stopped());
  });
  subscribe("http2.client.stream.created", (message) => {
    const { stream } = message as { stream: ClientHttp2Stream };
    if (modelApiOf(String(stream.sentHeaders[":method"]), String(stream.sentHeaders[":path"])))
      stream.destroy(stopped());
  });
}
