import { addAbortListener } from "node:events";
import http, { type Agent, type ClientRequest, type IncomingHttpHeaders } from "node:http";
import { urlToHttpOptions } from "node:url";
import { MAX_REPLY_BYTES, REPLY_TOO_LARGE, timedOut } from "../target.ts";

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Buffer<ArrayBuffer>;
}

/** Firewalls in front of some APIs turn away a request that names no agent. */
export const USUAL_HEADERS = { "content-type": "application/json", "user-agent": "stillgood" };

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
}

const CONNECT_SECONDS = 6;

/** A keep-alive agent that honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. */
export async function openAgent(url: URL, signal: AbortSignal): Promise<Agent> {
  const { Agent } = url.protocol === "https:" ? await import("node:https") : http;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  const agent = new Agent({ keepAlive: true, proxyEnv: isLocal ? undefined : proxyEnv() });
  closeOnAbort(agent, signal);
  return agent;
}

/** An agent knows nothing of a connection until its proxy has answered, so a silent proxy would keep us from exiting. */
function closeOnAbort(agent: Agent, signal: AbortSignal): void {
  const connectSocket = agent.createConnection.bind(agent);
  agent.createConnection = (options, callback) => {
    const socket = connectSocket(options, callback);
    const listener = addAbortListener(signal, () => socket?.destroy());
    return socket?.once("close", () => listener[Symbol.dispose]());
  };
}

/** Node would go round a proxy in silence where it is written in some of the ways that curl accepts. */
function proxyEnv(): http.ProxyEnv {
  const read = (name: string): string | undefined => process.env[name] || process.env[name.toUpperCase()];
  const address = (name: string): string | undefined =>
    (read(name) || read("all_proxy"))?.trim().replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  return {
    http_proxy: address("http_proxy"),
    https_proxy: address("https_proxy"),
    no_proxy: read("no_proxy")?.replace(/\s+/g, ","),
  };
}

/** We ask for no compression, and some servers compress all the same. */
async function decompressed(bytes: Buffer, encoding: string): Promise<Buffer> {
  const { brotliDecompressSync, unzipSync } = await import("node:zlib");
  return (encoding === "br" ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: MAX_REPLY_BYTES });
}

/** A host that drops packets would otherwise hold a call for its whole timeout. */
export function limitConnecting(outgoing: ClientRequest, address: URL, fail: (error: Error) => void): void {
  outgoing.on("socket", (socket) => {
    if (!socket.connecting) return;
    const timer = setTimeout(
      () => fail(new Error(`could not connect to ${address.host}`)),
      CONNECT_SECONDS * 1000,
    );
    socket.once("connect", () => clearTimeout(timer)).once("close", () => clearTimeout(timer));
  });
}

interface Pending {
  /** When its clock last started. */
  since: number;
  fail: (error: Error) => void;
}

/** Sends single requests to one address or its like. Each has a deadline that covers the whole body. */
export async function connect(
  address: URL,
  seconds: number,
  signal: AbortSignal,
): Promise<(request: HttpRequest) => Promise<HttpResponse>> {
  const agent = await openAgent(address, signal);
  const { request } = address.protocol === "https:" ? await import("node:https") : http;
  const usualPlace = { ...urlToHttpOptions(address) };
  /** In the order sent. */
  const inFlight: Pending[] = [];
  const failEach = (pendings: Pending[], why: string): void =>
    pendings.forEach(({ fail }) => fail(new Error(why)));

  const watch = setInterval(
    () => {
      failEach(
        inFlight.filter(({ since }) => performance.now() - since > seconds * 1000),
        timedOut(seconds),
      );
    },
    Math.min(1000, seconds * 100),
  ).unref();
  signal.addEventListener("abort", () => {
    clearInterval(watch);
    failEach([...inFlight], "stopped");
    agent.destroy();
  });

  // A local model works on a few requests and queues the rest. Time spent behind our own earlier
  // requests is not the server's fault, so each answer restarts the clocks of those sent after it.
  function forget(pending: Pending, isAnswered: boolean): void {
    const index = inFlight.indexOf(pending);
    if (index < 0) return;
    inFlight.splice(index, 1);
    const now = performance.now();
    if (isAnswered) for (let later = index; later < inFlight.length; later++) inFlight[later]!.since = now;
  }

  return ({ url, method, headers, body }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const { protocol, hostname, port, path, auth } =
        url === address.href ? usualPlace : urlToHttpOptions(new URL(url));
      const outgoing = request(
        { protocol, hostname, port, path, auth, agent, method, headers },
        (incoming) => {
          const chunks: Buffer[] = [];
          let size = 0;
          incoming.on("data", (chunk: Buffer) => {
            size += chunk.length;
            if (size > MAX_REPLY_BYTES) fail(new RangeError(REPLY_TOO_LARGE));
            else chunks.push(chunk);
          });
          incoming.on("error", () => fail(new Error("the connection closed in the middle of the reply")));
          incoming.on("end", () => {
            forget(pending, true);
            const { statusCode: status = 0, headers: received } = incoming;
            const encoding = received["content-encoding"];
            const answer = (bytes: Buffer): void =>
              resolve({ status, headers: received, bytes, text: bytes.toString() });
            if (!encoding || encoding === "identity") answer(Buffer.concat(chunks));
            else decompressed(Buffer.concat(chunks), encoding).then(answer, reject);
          });
        },
      );
      const fail = (error: Error): void => {
        forget(pending, false);
        reject(error);
        outgoing.destroy();
      };
      const pending = { since: performance.now(), fail };
      inFlight.push(pending);
      limitConnecting(outgoing, address, fail);
      outgoing.on("error", fail).end(body);
    });
}
