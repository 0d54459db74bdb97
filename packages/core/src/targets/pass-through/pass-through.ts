/**
 * A server on loopback that stands between the user's program and its providers, so that its model calls can be seen.
 * Each process is given addresses with a random path of its own, and works on one sample at a time. So a call's path
 * tells its sample, whichever thread or client made it.
 */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { unescape } from "node:querystring";
import { messageOf } from "../../common/errors.ts";
import type { CodeResult } from "../code/user-code.ts";
import { Exchange } from "../observing/exchange.ts";
import { modelApiOf } from "../observing/model-api.ts";
import type { Environment, TargetContext } from "../target.ts";
import { openUpstream, type Upstream } from "./forward.ts";
import { type PlaybackInput, type PlayedCall, Player } from "../playback/player.ts";

const LOOPBACK = "127.0.0.1";

/** One process's way through. */
export interface Lane {
  /** The variables that send the process here. */
  env: Environment;
  /** Runs one sample, and adds the model calls that began meanwhile to its result. */
  watch: <Result extends CodeResult>(
    run: (input: object) => Promise<Result>,
    input?: PlaybackInput,
  ) => Promise<Result>;
  /** Whether a model call has been open or begun since the last sample ended. */
  isUsedAfterSample: () => boolean;
  /** Its addresses lead nowhere from then on. */
  close: () => void;
}

interface Traffic {
  /** The calls of the sample that is running, if one is. */
  exchanges?: Exchange[];
  /** Set in a playback, where no call to a model is forwarded. Between samples it has nothing to play. */
  player?: Player;
  openCalls: number;
  hasLateCalls: boolean;
}

/** A variable of the suite's `observe`. */
interface Destination {
  name: string;
  written: string;
  address: URL;
  upstream: Upstream;
}

/** What a random path stands for. `local` is the pass-through's address up to and with that path. */
type Route = Destination & { local: string; traffic: Traffic };

/** Gives a function that opens a lane. The server closes when the work ends. */
export async function openPassThrough(
  addresses: Record<string, string>,
  context: TargetContext,
): Promise<() => Lane> {
  const { signal } = context;
  const destinations: Destination[] = [];
  for (const [name, written] of Object.entries(addresses)) {
    const address = new URL(written);
    destinations.push({ name, written, address, upstream: await openUpstream(address, signal) });
  }
  const routes = new Map<string, Route>();
  const routeOf = ({ url = "" }: IncomingMessage): [Route, string] | [] => {
    const [, token = "", rest = ""] = /^\/(\w+)(.*)$/.exec(url) ?? [];
    const [route, path] = [routes.get(token), rest.startsWith("/") ? rest : `/${rest}`];
    return route && liesUnder(route.address, path) ? [route, path] : [];
  };
  const logged = new Set<string>();
  // The program sees only a broken connection, and could not tell the user why.
  const logOnce = (line: string): void => {
    if (!logged.has(line)) context.log(line);
    logged.add(line);
  };

  // How long a call or an idle connection may last is for the program and its provider to say.
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    const [route, path] = routeOf(request);
    if (route) pass(route, path!, request, response, logOnce);
    else response.writeHead(404).end("stillgood forwards only to the addresses under the suite's `observe`.");
  });
  server.on("upgrade", (request: IncomingMessage, socket, head) => {
    const [route, path] = routeOf(request);
    socket.on("error", () => {});
    if (route) route.upstream.tunnel(path!, request, socket, head);
    else socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n");
  });
  await once(server.listen(0, LOOPBACK).unref(), "listening");
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const close = (): void => server.close().closeAllConnections();
  if (signal.aborted) close();
  signal.addEventListener("abort", close);

  return () => {
    const playerOf = (calls?: PlayedCall[]): Player | undefined =>
      context.isPlayback ? new Player(calls) : undefined;
    const traffic: Traffic = { openCalls: 0, hasLateCalls: false, player: playerOf() };
    const env = withoutProxyForLoopback(context.childEnv);
    const tokens = destinations.map((destination) => {
      const token = randomBytes(16).toString("hex");
      const local = `${origin}/${token}`;
      routes.set(token, { ...destination, local, traffic });
      // A login, the path and a query stay as they were written, since clients read them.
      env[destination.name] = destination.written.replace(/^\w+:\/\/([^/?#]*@)?[^/?#]*/, (_, login = "") =>
        local.replace("//", () => `//${login}`),
      );
      return token;
    });
    return {
      env,
      async watch(run, { playback, ...input } = {}) {
        const since = performance.now();
        const exchanges: Exchange[] = (traffic.exchanges = []);
        const player = (traffic.player = playerOf(playback));
        const result = await run(input);
        traffic.player = playerOf();
        traffic.exchanges = undefined;
        traffic.hasLateCalls = false;
        const captured = exchanges.map((exchange) => exchange.captured(since));
        return { ...result, captured, hasDeparted: player?.hasDeparted };
      },
      isUsedAfterSample: () => traffic.hasLateCalls || traffic.openCalls > 0,
      close: () => tokens.forEach((token) => routes.delete(token)),
    };
  };
}

/** Has one request answered. */
function pass(
  { address, upstream, local, traffic }: Route,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
  log: (line: string) => void,
): void {
  const isModelCall = modelApiOf(request.method!, path);
  const exchange = isModelCall && watchCall(address.origin + path, request, response, traffic);
  if (isModelCall && traffic.player) {
    return void traffic.player.serve(address.origin + path, request, response).then((played) => {
      exchange?.startResponse(played.status, Object.entries(played.headers));
      exchange?.addToResponse(Buffer.from(played.chunks.join("")));
      exchange?.end("complete");
    });
  }
  upstream.forward(path, request, response, {
    onResponse(incoming) {
      if (exchange) {
        exchange.startResponse(incoming.statusCode!, Object.entries(incoming.headers));
        incoming.on("data", (chunk: Buffer) => exchange.addToResponse(chunk));
        incoming.on("end", () => exchange.end("complete"));
      }
      if (incoming.statusCode === 403 && request.headers.authorization?.startsWith("AWS4-"))
        log(`A call to ${address.host} is signed for its host, and so cannot be observed. Use an API key.`);
    },
    onFailure(error) {
      exchange?.end("failed", error);
      log(`An observed call to ${address.host} failed: ${messageOf(error)}`);
    },
    relocate(location) {
      const next = URL.parse(location, address.origin + path);
      const isOurs = next?.origin === address.origin && liesUnder(address, next.pathname);
      return isOurs ? local + next.pathname + next.search : (next?.href ?? location);
    },
  });
}

/** Ties a call to the sample that is running. Between samples there is none, and nothing is kept. */
function watchCall(
  url: string,
  request: IncomingMessage,
  response: ServerResponse,
  traffic: Traffic,
): Exchange | undefined {
  traffic.openCalls++;
  response.on("close", () => traffic.openCalls--);
  if (!traffic.exchanges) {
    traffic.hasLateCalls = true;
    return undefined;
  }
  const exchange = new Exchange(url, () => {});
  traffic.exchanges.push(exchange);
  request.on("data", (chunk: Buffer) => exchange.addToRequest(chunk));
  request.on("end", () => exchange.endRequest(Object.entries(request.headers)));
  response.on("close", () => exchange.end("abandoned"));
  return exchange;
}

/** Whether a path is the address's own or lies below it, with no step back up. */
function liesUnder({ pathname }: URL, path: string): boolean {
  const [bare = ""] = path.split("?");
  return (
    `${bare}/`.startsWith(pathname.replace(/\/?$/, "/")) &&
    !unescape(bare)
      .split(/[/\\;]/)
      .includes("..")
  );
}

/** A program that is told of a proxy would send it even the calls to loopback, with their keys. */
function withoutProxyForLoopback(env: Environment): Record<string, string | undefined> {
  if (!Object.keys(env).some((name) => /^(http|all)_proxy$/i.test(name))) return {};
  const listed = env.no_proxy || env.NO_PROXY;
  const list = listed === "*" ? listed : [listed, LOOPBACK].filter(Boolean).join(",");
  return { no_proxy: list, NO_PROXY: list };
}
